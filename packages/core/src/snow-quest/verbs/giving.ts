import { act, askBack, refuse, vague } from '../commands/context.js';
import { nounFor, thingNouns, type Noun } from '../commands/nouns.js';
import {
  says,
  type Command,
  type Handler,
  type NounHandler,
  type Sentence,
  type Verb,
} from '../commands/verb.js';
import { personWords } from '../commands/vocabulary.js';
import { hasAny } from '../parser/words.js';
import { carried, has, peopleHere, type State } from '../rules/state.js';
import { wants } from '../rules/talk.js';
import { capital } from '../story/words.js';
import { people } from '../world/index.js';
import { askAbout, withListener } from './talking.js';

/** What the player carries that somebody here would take. */
export const wantedHere = (state: State): Noun[] =>
  thingNouns(
    state,
    carried(state).filter((thing) => peopleHere(state).some((id) => wants(state, id, thing))),
  );

const isNamed = ({ rest, target }: Command): boolean =>
  target !== undefined && !hasAny(rest, 'him her');

const giveWhatIsWanted: Handler = (context, { said, target }) => {
  const { state } = context;
  if (!target && !peopleHere(state).length)
    return askBack(context, `What do you want to ${said}?`, `${said} _`);
  return withListener(context, target, (person) => {
    const thing = carried(state).find((id) => wants(state, person, id));
    if (thing) return act(context, { verb: 'give', thing, person });
    if (!/^(give|feed|offer)$/.test(said)) return askAbout(context, person, ['trade']);
    return askBack(
      context,
      `What do you want to give to ${people[person].name}?`,
      `give _ to ${person}`,
    );
  });
};

export const give: NounHandler = (context, noun, command) => {
  const { thing, name } = noun;
  if (noun.owner) return giveWhatIsWanted(context, command);
  if (noun.person) return giveWhatIsWanted(context, { ...command, target: command.target ?? noun });
  // Where nobody is named, a gift is for whoever here wants it.
  const taker =
    thing &&
    !isNamed(command) &&
    peopleHere(context.state).find((id) => wants(context.state, id, thing));
  if (taker) return act(context, { verb: 'give', thing, person: taker });
  return withListener(context, command.target, (person) =>
    thing
      ? act(context, { verb: 'give', thing, person })
      : vague(refuse(`${capital(name)} is not yours to give.`)),
  );
};

/** "Return the bell" and "take her the bell" are gifts, and "return to the bell" is a walk. */
function handsOver(sentence: Sentence, state: State): unknown {
  const { said, object, rest } = sentence;
  const named = object.filter((word) => !personWords.has(word) && word !== 'back');
  const thing = nounFor(state, named)?.thing;
  if (rest[0] === 'to' || !(thing ?? rest[0] === 'it')) return false;
  const isForSomebody = rest.some((word) => personWords.has(word) || /^(him|her)$/.test(word));
  const isHeldOut = thing && has(state, thing) && !rest.includes('from');
  return (
    /^(return|pass)$/.test(said) ||
    (says(sentence, 'take drop put') && isForSomebody && (isHeldOut || rest.includes('to')))
  );
}

export const givingVerbs: readonly Verb[] = [
  {
    phrases:
      'give,offer,hand,deliver,delivered,trade,swap,change,exchange,sell,pay,present,donate,barter,share,feed,tame,befriend',
    claims: (sentence, state) =>
      (says(sentence, 'buy') && wantedHere(state).length > 0) || handsOver(sentence, state),
    shape: 'gift',
    suited: wantedHere,
    isWeighty: true,
    alone: giveWhatIsWanted,
    on: give,
  },
  // Beside "have a biscuit", these words only announce the gift.
  { phrases: 'here you go,here you are', isChatter: true, isFree: true, alone: giveWhatIsWanted },
  {
    phrases: 'show,display',
    shape: 'gift',
    alone: (context) => askBack(context, 'What do you want to show?', 'show _'),
    on: (context, { key }, { target }) =>
      withListener(context, target, (person) => askAbout(context, person, [key])),
  },
];
