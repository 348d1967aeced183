import type { HangmanWord } from '@games/core/hangman';

/** A row of the table, which may not be playable yet. */
export interface Row extends HangmanWord {
  /** Names the entry that it was read as. An added row has none. */
  origin?: string;
}

/** What the teacher did in the table, which outlasts another reading of her text or file. */
export interface Edits {
  /** By origin. A row that was removed is `undefined`. */
  changed: ReadonlyMap<string, Row | undefined>;
  added: readonly Row[];
}

export const NO_EDITS: Edits = { changed: new Map(), added: [] };

const originOf = ({ word, clue = '' }: HangmanWord): string => JSON.stringify([word, clue]);

export function applyEdits(entries: readonly HangmanWord[], { changed, added }: Edits): Row[] {
  const read = entries.flatMap((entry) => {
    const origin = originOf(entry);
    return changed.has(origin) ? (changed.get(origin) ?? []) : { ...entry, origin };
  });
  return [...read, ...added];
}

/** The edits once `entries` have become `rows`. */
export function noteEdits(
  edits: Edits,
  entries: readonly HangmanWord[],
  rows: readonly Row[],
): Edits {
  const byOrigin = new Map(rows.map((row) => [row.origin, row]));
  const changed = new Map(edits.changed);
  for (const origin of entries.map(originOf)) changed.set(origin, byOrigin.get(origin));
  return { changed, added: rows.filter(({ origin }) => origin === undefined) };
}

export function isPlayable({ word }: HangmanWord): boolean {
  return /\p{L}/u.test(word);
}

export function playableWords(rows: readonly Row[]): HangmanWord[] {
  return rows
    .filter(isPlayable)
    .map(({ word, clue }) => ({ word: word.trim(), clue: clue?.trim() }));
}

/** What two spellings of one word have in common. */
export function nameOf({ word }: HangmanWord, locale: string): string {
  const plain = word.normalize('NFKC').replace(/\p{Cf}/gu, '');
  return plain.replace(/\s+/g, ' ').trim().toLocaleLowerCase(locale);
}

/** For each row that repeats an earlier one, that one's index, by its own. */
export function findRepeats(rows: readonly Row[], locale: string): Map<number, number> {
  const firsts = new Map<string, number>();
  const repeats = new Map<number, number>();
  rows.forEach((row, index) => {
    const name = nameOf(row, locale);
    const first = firsts.get(name);
    if (first === undefined) firsts.set(name, index);
    else if (isPlayable(row)) repeats.set(index, first);
  });
  return repeats;
}

/** Whether one list is an edit of the other: it has half of the shorter one's words, or more. */
export function isSameList(one: readonly HangmanWord[], other: readonly HangmanWord[]): boolean {
  const names = new Set(one.map((word) => nameOf(word, 'en')));
  const shared = other.filter((word) => names.has(nameOf(word, 'en'))).length;
  return shared * 2 >= Math.min(one.length, other.length);
}
