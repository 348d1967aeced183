import type { Command } from '../parser/grammar.js';
import { matchNouns, nounsInScope, thingNoun, type Noun } from '../parser/nouns.js';
import { withObject, withObjects } from '../parser/resolve.js';
import { act, refuse, type Handler, type Session } from '../parser/session.js';
import {
  carried,
  has,
  isFood,
  isSwordFrozenHere,
  placeAt,
  placeIdAt,
  thingsInSight,
  type State,
} from '../rules/state.js';
import { frozenIn, noTime } from '../story/excuses.js';
import { capital } from '../story/words.js';
import type { SnowQuestReply } from '../types.js';
import { commonReplies, containers, indoorAsides } from '../world/asides.js';
import { people } from '../world/people.js';

export const mentions = ({ rest }: Command, words: RegExp): boolean =>
  rest.some((word) => words.test(word));

export const WOOD = /^(wood|firewood|branch|branches|tree|trees|sticks|logs?|kindling)$/;

function takeOne(session: Session, { thing, person, monster, owner, name }: Noun): SnowQuestReply {
  if (thing) return act(session, { verb: 'take', thing });
  if (owner) return refuse(`That belongs to ${people[owner].name}. You could "ask" about it.`);
  if (person ?? monster) return refuse(`${capital(name)} would have views on that.`);
  return refuse(`You cannot take ${name} with you.`);
}

export const take: Handler = (session, command) => {
  const state = session.state();
  const loose = thingsInSight(state).filter((id) => id !== 'sword' || !isSwordFrozenHere(state));
  if (command.object.length === 1) {
    if (placeAt(state).wooded && mentions(command, WOOD) && !loose.includes('firewood'))
      return act(session, { verb: 'chop' });
    if (placeIdAt(state) === 'lake' && mentions(command, /^fish$/) && !loose.includes('fish'))
      return act(session, { verb: 'fish' });
  }
  const nouns = (loose.length ? loose : thingsInSight(state)).map((id) => thingNoun(state, id));
  return withObjects(session, command, { nouns, none: 'There is nothing here to take.' }, (noun) =>
    takeOne(session, noun),
  );
};

export const drop: Handler = (session, command) => {
  const state = session.state();
  const nouns = carried(state).map((id) => thingNoun(state, id));
  return withObjects(
    session,
    command,
    { nouns, none: 'You have nothing to drop.' },
    ({ thing, name }) =>
      thing ? act(session, { verb: 'drop', thing }) : refuse(`You are not carrying ${name}.`),
  );
};

export const wear: Handler = (session, command) =>
  withObject(session, command, (noun) => {
    const { thing, name } = noun;
    if (noun.owner) return takeOne(session, noun);
    if (!thing || !['coat', 'scarf', 'shield', 'sword', 'axe'].includes(thing)) {
      return refuse(`${capital(name)} would not suit you.`);
    }
    if (!has(session.state(), thing)) return act(session, { verb: 'take', thing });
    const worn = thing === 'coat' || thing === 'scarf';
    return {
      text: worn
        ? `You are wearing ${name} already, and gladly.`
        : `You have ${name} at the ready. In a fight, you use your best gear without being told.`,
    };
  });

export const remove: Handler = (session, command) =>
  command.object.length
    ? withObject(session, command, (noun) =>
        noun.thing && has(session.state(), noun.thing)
          ? refuse(`In this weather? If you must, "drop ${noun.key}".`)
          : takeOne(session, noun),
      )
    : refuse('In this weather, you will remove nothing.');

export const eat: Handler = (session, command) => {
  const [only, ...others] = carried(session.state()).filter(isFood);
  if (!command.object.length && only && !others.length)
    return act(session, { verb: 'eat', thing: only });
  return withObject(session, command, ({ thing, name, person }) => {
    if (thing) return act(session, { verb: 'eat', thing });
    return refuse(person ? people[person].affronted : `You cannot make a meal of ${name}.`);
  });
};

/** The first phrase for a command's verb, which stands for all its synonyms. */
const verbOf = ({ verb, aside }: Command): string => aside?.[0].replace(/,.*/, '') ?? verb;

/** The world's own answer to a command, where the general answer would be wrong. */
export function specialReply(state: State, command: Command): SnowQuestReply | undefined {
  if (state.fight) return undefined;
  const scope = nounsInScope(state);
  const targets = command.object.length
    ? command.rest.flatMap((word) => matchNouns(scope, [word]).map(({ key }) => ` ${key}`))
    : [''];
  const asked = targets.flatMap((target) => [command.said + target, verbOf(command) + target]);
  const found = Object.entries({ ...placeAt(state).replies, ...commonReplies }).find(([phrases]) =>
    phrases.split(',').some((phrase) => asked.includes(phrase)),
  );
  return found && { text: found[1] };
}

export const aside: Handler = (session, command) => {
  const state = session.state();
  const [, alone = '', template] = command.aside ?? [];
  const verb = verbOf(command);
  if (state.fight && !/^(quit|about|verbose|script|oops|die)$/.test(verb)) {
    // "Hide behind the shield" and "jump clear" are answers to an attack.
    if (mentions(command, /^shield$/)) return act(session, { verb: 'block' });
    if (['jump', 'lie', 'hide'].includes(verb)) return act(session, { verb: 'dodge' });
    return refuse(noTime(state));
  }
  if (!template || (alone && !command.object.length))
    return { text: (placeAt(state).indoors && indoorAsides[verb]) ?? alone };
  return withObject(session, command, ({ key, name, person, monster, description }) => {
    if (person ?? monster) return { text: `${capital(name)} would not thank you for that.` };
    if (key === 'sword' && isSwordFrozenHere(state)) return refuse(frozenIn);
    if (verb === 'open' && containers.includes(key))
      return { text: `You look inside. ${description}` };
    return { text: template.replace('{it}', name) };
  });
};
