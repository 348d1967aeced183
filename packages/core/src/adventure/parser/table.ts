import type { Word } from './types.js';

/** Gives the place after the longest of a table's entries that begins at `at`, if one does. */
export type Table = (words: readonly Word[], at: number) => number | undefined;

function indexByFirst(lists: (readonly string[])[]): Map<string, string[][]> {
  const byFirst = new Map<string, string[][]>();
  const entries = lists.flat().map((entry) => entry.split(' '));
  for (const entry of entries.sort((a, b) => b.length - a.length)) {
    const [first = ''] = entry;
    byFirst.set(first, [...(byFirst.get(first) ?? []), entry]);
  }
  return byFirst;
}

export function tableOf(...lists: (readonly string[])[]): Table {
  let byFirst: Map<string, string[][]> | undefined;
  return (words, at) => {
    // Indexed at first use, since a page loads every table long before a line is typed.
    byFirst ??= indexByFirst(lists);
    const found = byFirst
      .get(words[at]?.text ?? '')
      ?.find((entry) => entry.every((text, index) => words[at + index]?.text === text));
    return found && at + found.length;
  };
}

/** Whether any entry of a table begins among some words. */
export const holds = (table: Table, words: readonly Word[]): boolean =>
  words.some((_, at) => table(words, at) !== undefined);

/** Whether the word at a place is one of some. */
export const isAt = (words: readonly Word[], at: number, ...texts: readonly string[]): boolean =>
  texts.includes(words[at]?.text ?? '');
