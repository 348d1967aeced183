import { tokenize, wordSet } from '../parser/words.js';
import type { SnowQuestPlace } from '../types.js';
import {
  attacks,
  buriedScenery,
  campScenery,
  clues,
  commonScenery,
  darkScenery,
  happenings,
  monster,
  opening,
  people,
  places,
  tasks,
  things,
  trades,
} from '../world/index.js';

/** The words for a place. The last of its name, its id and its own `words` name it for certain. */
export function wordsForPlace(id: SnowQuestPlace): string {
  const { name, words = id } = places[id];
  return `${id} ${words} ${tokenize(name).at(-1)}`;
}

const wordsOf = (lists: readonly string[]): Set<string> => new Set(lists.flatMap(wordSet));

/** The words for every thing and creature, wherever they are. */
export const actorWords = wordsOf(
  [...Object.values(things), ...Object.values(people), monster].map(({ words }) => words),
);

export const personWords = wordsOf(Object.values(people).map(({ words }) => words));

export const nameWords = new Set(
  Object.values(people)
    .flatMap(({ name }) => tokenize(name))
    .filter((word) => personWords.has(word)),
);

export const placeWords = wordsOf((Object.keys(places) as SnowQuestPlace[]).map(wordsForPlace));

const scenery = [
  commonScenery,
  campScenery,
  darkScenery,
  buriedScenery,
  ...[...Object.values(places), ...Object.values(people)].map((owner) => owner.scenery ?? {}),
];

export const nounWords = wordsOf([
  ...actorWords,
  ...placeWords,
  ...Object.values(places).flatMap(({ name }) => tokenize(name)),
  ...scenery.flatMap(Object.keys),
]);

/** The texts in a table, at any depth. The names of its fields are no part of the story. */
const textsOf = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsOf);

/** The words that the story prints, which a player may type back with no typo. */
export const dictionary = new Set(
  textsOf([
    places,
    things,
    people,
    trades,
    tasks,
    clues,
    monster,
    attacks,
    happenings,
    opening,
  ]).flatMap(tokenize),
);
