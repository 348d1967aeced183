import {
  auxiliaries,
  avoidances,
  elsewhen,
  hedges,
  interjections,
  players,
  retractions,
} from './english/clauses.js';
import { addresses, adjectives, adverbs, determiners, notAdverbs } from './english/words.js';
import { isAt, tableOf, type Table } from './table.js';
import type { Noun, Reading, Word } from './types.js';

/** What has been read of a command, up to the word at `at`. */
export interface Progress<N extends Noun = Noun> extends Omit<Reading<never, N>, 'verb'> {
  readonly at: number;
}

/** The words of a line, as the lines of grammar see them. */
export interface Input {
  readonly words: readonly Word[];
  /** Past forms count as their verbs, as they do in "once you have taken it". */
  readonly isPast: boolean;
  /** For each place, itself and those that can be reached from it over words that only fill. */
  readonly past: (at: number) => readonly number[];
  /** All that the words at those places may stand for. */
  readonly ahead: (at: number) => readonly string[];
  /** As `past`, but over the words that may follow a whole command. */
  readonly ends: (at: number) => readonly number[];
}

/** Gives every way to go on from `from`. */
export type Matcher<N extends Noun = Noun> = (input: Input, from: Progress<N>) => Progress<N>[];

const LONGEST_FILLING = 6;
const listedAdverb = tableOf(adverbs);
const notMere = tableOf(notAdverbs, elsewhen, hedges, adjectives, retractions);

const avoidance = tableOf(avoidances);

export const adverb: Table = (words, at) => {
  const isRegular = /^\p{L}{3,}ly$/u.test(words[at]?.text ?? '') && !notMere(words, at);
  // A simile, as in "like a cowboy", only says how.
  if (
    isAt(words, at, 'like') &&
    isAt(words, at + 1, 'a', 'an') &&
    words[at + 2] &&
    at > 0 &&
    !isAt(words, at - 1, ...players, ...auxiliaries, 'feel', 'not')
  )
    return at + 3;
  // "Instead" only fills, but "instead of" forbids.
  return avoidance(words, at)
    ? undefined
    : (listedAdverb(words, at) ?? (isRegular ? at + 1 : undefined));
};

/** What may follow a command and add nothing to it. */
const afterword = tableOf(
  interjections.filter((word) => !retractions.includes(word)),
  addresses,
  addresses.flatMap((word) => [`my ${word}`, `old ${word}`, `little ${word}`]),
);

const fillers = [adverb, tableOf(determiners), tableOf(adjectives)];

/** The places that can be reached from `at` over the entries of some tables, the nearest first. */
export function reach(tables: readonly Table[], words: readonly Word[], at: number): number[] {
  const places = [at];
  for (let index = 0; index < places.length && index < LONGEST_FILLING; index++) {
    for (const table of tables) {
      const next = table(words, places[index] ?? at);
      if (next !== undefined && !places.includes(next)) places.push(next);
    }
  }
  return places.sort((a, b) => a - b);
}

/** Keeps what is found for each place in a line. */
export function byPlace<Value>(find: (at: number) => Value): (at: number) => Value {
  const known = new Map<number, Value>();
  return (at) => {
    if (!known.has(at)) known.set(at, find(at));
    return known.get(at) as Value;
  };
}

export function inputOf(words: readonly Word[]): Input {
  const past = byPlace((at) => reach(fillers, words, at));
  const sensesAt = (at: number): string[] => [
    ...(words[at]?.senses ?? []).map(({ word }) => word),
    words[at]?.past ?? '',
  ];
  return {
    words,
    isPast: false,
    past,
    ahead: byPlace((at) => past(at).flatMap(sensesAt)),
    ends: byPlace((at) => reach([adverb, afterword], words, at)),
  };
}

export const startAt = <N extends Noun>(at: number): Progress<N> => ({
  at,
  heard: [],
  phrases: [],
  route: [],
  text: [],
  slip: 0,
  isVerbMended: false,
});
