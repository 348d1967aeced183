import { refusalOf } from '../actions/play.js';
import { act, type Context, type Reply } from '../commands/context.js';
import { isLocal, nounFor, personNoun } from '../commands/nouns.js';
import type { Handler, Verb } from '../commands/verb.js';
import { actorWords, nounWords } from '../commands/vocabulary.js';
import { guidance, isArmed } from '../guide/advice.js';
import { matchNouns } from '../parser/nouns.js';
import { hasAny, pronouns } from '../parser/words.js';
import { cellOfPerson, companionOf, has, isFood, peopleHere } from '../rules/state.js';
import { allTasks, canBeDoneAt } from '../rules/work.js';
import { placeAndWay, sentences, theMonster } from '../story/words.js';
import { monster, people, personIds, trades } from '../world/index.js';
import { askAround, find, lookUp } from './finding.js';
import { give, wantedHere } from './giving.js';
import { take } from './handling.js';
import { examine } from './looking.js';
import { judge } from './riddles.js';
import { answer, chat } from './talking.js';

/** What a task still lacks, for "how do I make a fire?" */
function howTo({ state }: Context, words: readonly string[]): Reply | undefined {
  const task = allTasks.findLast(
    (one) =>
      hasAny(words, one.words) &&
      (hasAny(words, one.verbs) || (one.site && canBeDoneAt(state, one))),
  );
  if (!task || state.fight) return undefined;
  const refused = refusalOf(state, task.action);
  return { text: refused ? refused.excuse : `You have all that it takes: "${task.command}".` };
}

/** A question that may be about anything, with what to say when nothing answers it. */
const wonder =
  (otherwise: (context: Context) => string): Handler =>
  (context, command) => {
    const { state, memory } = context;
    const { said } = command;
    const typed = command.rest.filter((word) => word !== 'me');
    const isNamed = typed.some((word) => nounWords.has(word));
    const rest = typed.map((word) => (word === 'it' && !isNamed && memory.it) || word);
    const noun = state.fight ? undefined : nounFor(state, rest);
    const [listener] = peopleHere(state);
    const isGuess = said === 'is' && pronouns.includes(typed[0] ?? '');
    const isAdvice = said === 'ponder';
    const isAsked = listener && (rest.includes('you') || (!isAdvice && !noun));
    const isSought = !noun && !state.fight && rest.some((word) => actorWords.has(word));
    return (
      judge(context, typed, isGuess) ??
      askAround(context, rest) ??
      (isAsked ? answer(context, listener, rest) : undefined) ??
      (listener && rest[0] === 'you' ? chat(context, listener) : undefined) ??
      (said === 'how' ? howTo(context, rest) : undefined) ??
      (noun && isLocal(noun) ? examine(context, noun, command) : undefined) ??
      lookUp(context, rest) ??
      (isSought ? find(context, command) : undefined) ?? {
        text: otherwise(context),
        weakness: isAdvice ? undefined : 'vague',
      }
    );
  };

/** Answers "am I ready?" with no more than the player knows. */
const readiness: Handler = ({ state }) => ({
  text: isArmed(state)
    ? `Yes: you have the gear to slay ${theMonster}.`
    : sentences('Not yet: your gear could be better.', guidance(state)),
});

/** Answers "who is", with no more than the player has seen or can be told here. */
const identify: Handler = (context, command) => {
  const { state } = context;
  const { object, rest } = command;
  const noun =
    nounFor(state, rest) ??
    (object.length < 2 && hasAny(object, 'he she that this')
      ? peopleHere(state).map(personNoun)[0]
      : undefined);
  if (noun) return examine(context, noun, command);
  const person = matchNouns(personIds.map(personNoun), object)[0]?.person;
  if (person && state.met.includes(person)) {
    const where = placeAndWay(state, cellOfPerson(state, person));
    return { text: `${people[person].description} You met at ${where}.` };
  }
  const gossip = peopleHere(state)
    .filter((id) => state.met.includes(id))
    .flatMap((id) => Object.entries(people[id].opinions))
    .find(([topic]) => hasAny(object, topic))?.[1];
  const trade = person && trades[person];
  const known = trade && trade.price !== 'food' && has(state, trade.price) && trade.known;
  const unknown = `${known || 'Nobody that you have met yet'}. The people of the valley may know more.`;
  return (
    lookUp(context, object) ?? {
      text: gossip ?? (hasAny(object, monster.words) ? monster.away : unknown),
    }
  );
};

/** Takes what is here, hands over what is wanted, and asks after what is not here. */
const want: Handler = (context, command) => {
  const { state } = context;
  const noun = nounFor(state, command.object);
  const wanted = wantedHere(state);
  if (noun?.owner && wanted.length) return give(context, noun, command);
  if (noun?.thing) {
    const isHad = command.said === 'have';
    if (isHad && wanted.some(({ key }) => key === noun.key)) return give(context, noun, command);
    const isMeal = isHad && isFood(noun.thing) && !/\b(the|my)\b/.test(command.text);
    return isMeal ? act(context, { verb: 'eat', thing: noun.thing }) : take(context, noun, command);
  }
  if (!noun) return find(context, command);
  return lookUp(context, command.object) ?? take(context, noun, command);
};

export const askingVerbs: readonly Verb[] = [
  {
    phrases: 'find,locate,seek,look for,search for,where',
    // With nobody to put it to, a question is answered from what the player knows.
    claims: ({ text }, state) =>
      text.startsWith('ask about ') && peopleHere(state).every((id) => id === companionOf(state)),
    alone: find,
  },
  { phrases: 'want,need,have,borrow', alone: want },
  { phrases: 'readiness', alone: readiness },
  { phrases: 'identify', alone: identify },
  {
    phrases: 'ponder,goal,objective,quest,stuck,lost,solve,what,whats,which,how,now what',
    isFree: true,
    alone: wonder(({ state }) => guidance(state)),
  },
  {
    phrases: 'is,are,why,when,who,does,did',
    isFree: true,
    alone: wonder(
      () => 'A fair question. The people of the valley may know: "ask" them about things.',
    ),
  },
];
