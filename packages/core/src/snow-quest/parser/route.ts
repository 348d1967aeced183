import { wordSet } from './words.js';

export type Direction = 'north' | 'east' | 'south' | 'west';

export const compass = new Map<string, Direction>(
  (['north', 'east', 'south', 'west'] as const).flatMap((way) =>
    [way, way.charAt(0), `${way}ward`, `${way}wards`].map((word) => [word, way] as const),
  ),
);

const LONGEST_LEG = 9;
const counts = [wordSet('one two three four five'), wordSet('once twice thrice')];

export function countOf(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Math.min(Number(word), LONGEST_LEG);
  return counts.map((words) => words.indexOf(word) + 1).find(Boolean);
}

/** Each step of a walk such as "2 north and 1 west", "west twice" or "w w w". */
export function readRoute(words: readonly string[]): Direction[] {
  return words
    .join(' ')
    .split(' and ')
    .flatMap((part) => {
      const terms = wordSet(part).flatMap((word) => compass.get(word) ?? countOf(word) ?? []);
      // In "north 2 west 1" each count follows its direction, and in "2 north 1 west" it leads.
      const side = typeof terms.at(-1) === 'number' ? 1 : -1;
      return terms.flatMap((term, at) => {
        if (typeof term === 'number') return [];
        const count = terms[at + side];
        return Array<Direction>(typeof count === 'number' ? count : 1).fill(term);
      });
    });
}

/** Whether some words are a walk with no need of a verb. */
export function startsRoute(words: readonly string[]): boolean {
  const [first = ''] = words;
  return compass.has(first) || (countOf(first) !== undefined && readRoute(words).length > 0);
}
