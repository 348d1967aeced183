import { refusalOf } from '../actions/play.js';
import { act, askBack, type Context } from '../commands/context.js';
import { monsterNoun, nounFor, personNoun, thingNouns } from '../commands/nouns.js';
import type { Handler, Verb } from '../commands/verb.js';

import { guidance } from '../guide/advice.js';
import { matchNouns } from '../parser/nouns.js';
import { hasAny, pronouns } from '../parser/words.js';
import { cellOfPerson, companionOf, has, isWarm, peopleHere } from '../rules/state.js';
import { canTell } from '../rules/talk.js';
import { allTasks } from '../rules/work.js';
import { openNotes, quoteJournal } from '../story/journal.js';
import { describeExits, wayToWarmth } from '../story/scene.js';
import { capital, paragraphs, placeAndWay, placeName, sentences } from '../story/words.js';
import type { SnowQuestReply } from '../types.js';
import { clueIds, clues } from '../world/clues.js';
import { monster } from '../world/monster.js';
import { people, personIds } from '../world/people.js';
import { thingIds } from '../world/things.js';
import { trades } from '../world/trades.js';
import { give, wantedHere } from './giving.js';
import { take } from './handling.js';
import { knownCell, WARMTH } from './journeys.js';
import { examine } from './looking.js';
import { answer, judge } from './talking.js';

/** Answers a question from whoever is here to hear it, or else from the journal. */
function lookUp(context: Context, words: readonly string[]): SnowQuestReply | undefined {
  const { state } = context;
  if (state.fight) return undefined;
  // The subject of a question comes late in it, and is not whoever is being asked.
  const here = peopleHere(state);
  const topics = words
    .filter((word) => !here.some((id) => hasAny([word], people[id].words)))
    .flatMap((word) => clueIds.filter((id) => hasAny([word], clues[id].topic)).reverse())
    .reverse();
  const clue = topics.find((id) => here.includes(clues[id].by) && canTell(state, id));
  if (clue) return act(context, { verb: 'ask', clue });
  const notes = openNotes(state).filter(({ id }) => topics.includes(id));
  return notes.length ? { text: quoteJournal(...notes) } : undefined;
}

/** What a task still lacks, for "how do I make a fire?" */
function howTo({ state }: Context, words: readonly string[]): SnowQuestReply | undefined {
  const task = allTasks.findLast(({ command }) => hasAny(words, command));
  if (!task || state.fight) return undefined;
  const refused = refusalOf(state, task.action);
  return { text: refused ? refused.excuse : `You have all that it takes: "${task.command}".` };
}

/** A question that may be about anything, with what to say when nothing answers it. */
const wonder =
  (otherwise: (context: Context) => string): Handler =>
  (context, command) => {
    const { rest, said } = command;
    const noun = !context.state.fight && nounFor(context.state, rest);
    const [listener] = peopleHere(context.state);
    const isGuess = said === 'is' && pronouns.includes(rest[0] ?? '');
    return (
      judge(context, rest, isGuess) ??
      (listener && rest.includes('you') ? answer(context, listener, rest) : undefined) ??
      lookUp(context, rest) ??
      (said === 'how' ? howTo(context, rest) : undefined) ??
      (noun && (noun.thing ?? noun.person)
        ? examine(context, noun, command)
        : { text: otherwise(context) })
    );
  };

/** Answers "who is", with no more than the player has seen or can be told here. */
const identify: Handler = (context, command) => {
  const { state } = context;
  const { object } = command;
  const noun =
    nounFor(state, object) ??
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

export const find: Handler = (context, command) => {
  const { state, memory } = context;
  const { said, rest } = command;
  const object = command.object.map((word) => (word === 'it' && memory.it) || word);
  if (!object.length) {
    return said === 'where'
      ? { text: sentences(`You are at ${placeName(state, state.cell)}.`, describeExits(state)) }
      : askBack(context, 'What do you want to find?', 'find _');
  }
  if (hasAny(rest, WARMTH))
    return { text: isWarm(state) ? 'It is warm right here.' : wayToWarmth(state) };
  const noun = nounFor(state, object);
  if (noun && (noun.thing ?? noun.person ?? noun.monster)) {
    const where = noun.thing && has(state, noun.thing) ? 'in your backpack' : 'right here';
    return { text: `${capital(noun.name)}: ${where}.` };
  }
  const cell = knownCell(state, object);
  if (cell !== undefined && cell !== state.cell)
    return { text: `Make for ${placeAndWay(state, cell)}.` };
  const [listener] = peopleHere(state);
  const sought = matchNouns(
    [...thingNouns(state, thingIds), ...personIds.map(personNoun), monsterNoun],
    object,
  )[0];
  const unknown =
    said === 'where' && !sought
      ? guidance(state)
      : paragraphs(
          listener && listener !== companionOf(state) && people[listener].shrug,
          `You do not know yet where to find ${sought?.name ?? 'that'}. Explore, and ask everyone you meet.`,
        );
  return lookUp(context, object) ?? { text: noun?.description ?? unknown };
};

/** Takes what is here, hands over what is wanted, and asks after what is not here. */
const want: Handler = (context, command) => {
  const { state } = context;
  const noun = nounFor(state, command.object);
  if (noun?.thing) {
    const isWanted =
      command.said === 'have' && wantedHere(state).some(({ key }) => key === noun.key);
    return (isWanted ? give : take)(context, noun, command);
  }
  return (
    lookUp(context, command.object) ??
    (noun ? take(context, noun, command) : find(context, command))
  );
};

export const askingVerbs: readonly Verb[] = [
  {
    phrases: 'find,locate,seek,look for,search for,where',
    // With nobody to put it to, a question is answered from what the player knows.
    claims: ({ text }, state) =>
      text.startsWith('ask about ') && peopleHere(state).every((id) => id === companionOf(state)),
    alone: find,
  },
  { phrases: 'want,need,have', alone: want },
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
