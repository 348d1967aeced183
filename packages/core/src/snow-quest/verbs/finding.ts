import { act, askBack, type Context } from '../commands/context.js';
import { monsterNoun, nounFor, personNoun, thingNouns } from '../commands/nouns.js';
import type { Handler } from '../commands/verb.js';
import { guidance } from '../guide/advice.js';
import { matchNouns } from '../parser/nouns.js';
import { hasAny } from '../parser/words.js';
import { companionOf, has, isWarm, peopleHere } from '../rules/state.js';
import { canTell } from '../rules/talk.js';
import { openNotes, quoteJournal } from '../story/journal.js';
import { describeExits, wayToWarmth } from '../story/scene.js';
import { capital, paragraphs, placeAndWay, placeName, sentences } from '../story/words.js';
import type { SnowQuestReply } from '../types.js';
import { clueIds, clues } from '../world/clues.js';
import { people, personIds } from '../world/people.js';
import { thingIds } from '../world/things.js';
import { knownCell, WARMTH } from './journeys.js';

/** Answers a question from whoever is here to hear it, or else from the journal. */
export function lookUp(context: Context, words: readonly string[]): SnowQuestReply | undefined {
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

/** Answers "where is", about the thing itself, or says that the player does not know. */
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
  if (noun && said === 'ask') return { text: noun.description };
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
