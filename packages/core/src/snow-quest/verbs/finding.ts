import { askBack, vague, type Context, type Reply } from '../commands/context.js';
import { monsterNoun, nounFor, personNoun, thingNouns } from '../commands/nouns.js';
import type { Handler } from '../commands/verb.js';
import { actorWords } from '../commands/vocabulary.js';
import { guidance } from '../guide/advice.js';
import { matchNouns } from '../parser/nouns.js';
import { hasAny } from '../parser/words.js';
import { squareOf } from '../rules/grid.js';
import { companionOf, has, isWarm, peopleHere, type State } from '../rules/state.js';
import { openNotes, quoteJournal } from '../story/journal.js';
import { describeExits, wayToWarmth } from '../story/scene.js';
import { capital, paragraphs, placeAndWay, placeName, sentences } from '../story/words.js';
import type { SnowQuestClue } from '../types.js';
import { clueIds, clues, people, personIds, thingIds } from '../world/index.js';
import { knownCell, WARMTH } from './journeys.js';
import { tellOneOf } from './talking.js';

/** The clues that some words are about, the likeliest first. */
function topicsOf(state: State, words: readonly string[]): SnowQuestClue[] {
  // The subject of a question comes late in it, and is not whoever is being asked.
  return words
    .filter((word) => !peopleHere(state).some((id) => hasAny([word], people[id].words)))
    .flatMap((word) => clueIds.filter((id) => hasAny([word], clues[id].topic)).reverse())
    .reverse();
}

/** What anybody here can tell of a subject, or has told already. */
export function askAround(context: Context, words: readonly string[]): Reply | undefined {
  const { state } = context;
  if (state.fight) return undefined;
  const topics = topicsOf(state, words).filter((id) => peopleHere(state).includes(clues[id].by));
  return tellOneOf(context, topics, words);
}

/** Answers a question from whoever is here to hear it, or else from the journal. */
export function lookUp(context: Context, words: readonly string[]): Reply | undefined {
  const { state } = context;
  if (state.fight) return undefined;
  const topics = topicsOf(state, words);
  const notes = openNotes(state).filter(({ id }) => topics.includes(id));
  return askAround(context, words) ?? (notes.length ? { text: quoteJournal(...notes) } : undefined);
}

/** Answers "where is", about the thing itself, or says that the player does not know. */
export const find: Handler = (context, command) => {
  const { state, memory } = context;
  const { said, rest } = command;
  const named = rest.filter((word) => actorWords.has(word) && !nounFor(state, [word])?.person);
  const object = (named.length ? named : command.object).map(
    (word) => (word === 'it' && memory.it) || word,
  );
  if (!object.length) {
    return said === 'where'
      ? { text: sentences(`You are at ${placeName(state, state.cell)}.`, describeExits(state)) }
      : askBack(context, 'What do you want to find?', 'find _');
  }
  if (hasAny(rest, WARMTH) && !named.length)
    return { text: isWarm(state) ? 'It is warm right here.' : wayToWarmth(state) };
  const noun = nounFor(state, object);
  if (noun && said === 'ask') return { text: noun.description };
  if (noun && (noun.thing ?? noun.person ?? noun.monster)) {
    const where = noun.thing && has(state, noun.thing) ? 'in your backpack' : 'right here';
    return { text: `${capital(noun.name)}: ${where}.` };
  }
  if (named[0]) memory.it = named[0];
  const told = askAround(context, named.length > 1 ? rest : named);
  if (told) return told;
  const cell = knownCell(state, object);
  if (cell !== undefined && cell !== state.cell) {
    memory.journey = squareOf(cell);
    memory.it = object.at(-1) as string;
    return { text: `Make for ${placeAndWay(state, cell)}.` };
  }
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
  const reply = { text: noun?.description ?? unknown };
  return lookUp(context, object) ?? (sought ? reply : vague(reply));
};
