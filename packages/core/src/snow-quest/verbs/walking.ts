import { act, askBack, refuse } from '../commands/context.js';
import { calledBy, nounFor } from '../commands/nouns.js';
import { says, type Handler, type Verb } from '../commands/verb.js';
import { actorWords, wordsForPlace } from '../commands/vocabulary.js';
import { countOf, readRoute } from '../parser/route.js';
import { hasAny, pronouns } from '../parser/words.js';
import { isStormbound } from '../rules/cold.js';
import { companionOf, isWarm, peopleHere, placeAt, placeIdAt, type State } from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import { describeExits, wayToWarmth } from '../story/scene.js';
import { noTime } from '../story/standing.js';
import { capital, sentences } from '../story/words.js';
import { stayingPut } from '../world/asides.js';
import { people } from '../world/people.js';
import { knownCell, travel, walk, WARMTH } from './journeys.js';

/** Whether the place is any protection from the cold. */
function shelterHere(state: State): string {
  if (placeAt(state).indoors) return 'You are inside already, and out of the cold.';
  if (isWarm(state)) return 'There is no way in, but it is as warm here as under any roof.';
  return `There is no way in here, and so no shelter. ${wayToWarmth(state)}`;
}

const goTo: Handler = (context, command) => {
  const { state, memory } = context;
  const { rest } = command;
  const words = rest.map((word) => (pronouns.includes(word) && memory.it) || word);
  const cell = knownCell(state, command.object, memory.recent) ?? knownCell(state, words);
  if (cell !== undefined && cell !== state.cell) return travel(context, cell);
  if (state.fight) {
    if (hasAny(rest, 'from away')) return act(context, { verb: 'flee' });
    return hasAny(rest, 'for at') ? act(context, { verb: 'attack' }) : refuse(noTime(state));
  }
  const noun = nounFor(state, words);
  if (cell === undefined && !noun)
    return { text: `You do not know the way there. ${describeExits(state)}`, problem: 'not-here' };
  if (says(command, 'enter') || hasAny(rest, WARMTH)) return { text: shelterHere(state) };
  return !noun || hasAny(rest, wordsForPlace(placeIdAt(state)))
    ? { text: `You are there already. ${describeExits(state)}` }
    : { text: `You go up to ${noun.name}. ${noun.description}` };
};

const go: Handler = (context, command) => {
  const { state, memory } = context;
  const { rest, said } = command;
  const route = readRoute(rest);
  // In "north to the cabin" the cabin is what is meant, if the player knows where it is.
  const goal =
    hasAny(rest, 'to toward') && !rest.some(countOf) ? knownCell(state, command.second) : undefined;
  if (route.length)
    return goal === undefined || goal === state.cell || hasAny(rest, WARMTH)
      ? walk(context, route)
      : travel(context, goal);
  if (command.object.length || command.second.length) return goTo(context, command);
  if (said === 'continue') {
    const target = knownCell(state, [memory.journey?.toLowerCase() ?? '']);
    if (target !== undefined) return travel(context, target);
    const person = peopleHere(state).find(
      (id) => state.met.includes(id) && newsFrom(state, id).length,
    );
    if (person) return act(context, { verb: 'talk', person });
  }
  if (state.fight && said === 'run') return act(context, { verb: 'flee' });
  return askBack(context, `Which way? ${describeExits(state)}`, 'go _');
};

const follow: Handler = (context, command) => {
  const { state } = context;
  const noun = nounFor(state, command.object);
  if (!noun) {
    const cell = knownCell(state, command.object);
    if (cell !== undefined) return travel(context, cell);
    return {
      text: `There is no trail to follow: the snow has seen to that. ${describeExits(state)}`,
    };
  }
  if (noun.person ?? noun.monster) {
    const doing =
      noun.person && noun.person === companionOf(state) ? 'following you' : 'going nowhere';
    return { text: `${capital(noun.name)} is ${doing}.` };
  }
  return {
    text: sentences(
      `You try to follow ${calledBy(noun, command.object).name}, but the trail ends here.`,
      noun.description,
      describeExits(state),
    ),
  };
};

/** "Wait until the storm is over" does so, where that is safe. */
const wait: Handler = (context, { rest }) => {
  const untilCalm = hasAny(rest, 'until till out storm blizzard');
  const events = [];
  for (let turns = context.state.setup.tuning.storm; ; turns--) {
    const reply = act(context, { verb: 'wait' });
    if (reply.problem) return reply;
    events.push(...(reply.events ?? []));
    if (!untilCalm || !isStormbound(context.state) || !turns) return { ...reply, events };
  }
};

export const walkingVerbs: readonly Verb[] = [
  {
    phrases:
      'go,walk,head,run,travel,move,proceed,continue,hike,trek,march,step,wander,visit,approach,trudge,venture,journey,hurry,make for,set off',
    // "Press on north" and "make my way north" are walks too, but "the lake is north" is not.
    claims: (sentence) =>
      says(
        sentence,
        'take search enter leave back follow flee climb crawl turn cross ride want use come put make push remark',
      ) &&
      readRoute(sentence.rest).length &&
      !sentence.rest.some((word) => actorWords.has(word) || /^(is|was|lies|went|came)$/.test(word)),
    alone: go,
  },
  {
    phrases: 'back,return,go back,come back,turn back',
    alone(context, command) {
      const { cell, cameFrom } = context.state;
      if (command.object.length || command.second.length) return go(context, command);
      return cameFrom === cell
        ? refuse('You have not been anywhere else yet.')
        : travel(context, cameFrom);
    },
  },
  {
    phrases:
      'enter,in,inside,go in,go into,go inside,get in,get into,get inside,go through,climb in,climb into,climb aboard,get on,hide in,board,shelter,take shelter',
    alone: (context, command) =>
      command.object.length ? goTo(context, command) : { text: shelterHere(context.state) },
  },
  {
    phrases: 'leave,exit,out,outside,get out',
    alone: (context) =>
      context.state.fight
        ? act(context, { verb: 'flee' })
        : askBack(context, `Which way will you leave? ${describeExits(context.state)}`, 'go _'),
  },
  {
    phrases: 'come,follow me,join me',
    isFree: true,
    alone({ state }) {
      const companion = companionOf(state);
      return {
        text: companion ? `${capital(people[companion].name)} is following you.` : stayingPut,
      };
    },
  },
  { phrases: 'follow,track,chase', alone: follow },
  { phrases: 'wait,z,rest,stay,pause,linger', isWeighty: true, alone: wait },
  {
    phrases: 'exits,directions,ways,compass',
    alone: ({ state }) => ({ text: describeExits(state) }),
  },
];
