import { checkFields, checkList, checkText, rejectValue } from '../engine/check.js';
import { createRandom, type Random } from '../engine/random.js';
import { hasLetter, lowerCase, tidy } from './letters.js';

export const LONGEST_WORD = 200;
export const LONGEST_CLUE = 10_000;

/** A checked word, with no `clue` key unless it has a clue. */
export interface Entry {
  word: string;
  clue?: string;
}

/** Returns a secret in its one spelling, or throws `GameError`. */
export function checkWord(field: string, value: unknown): string {
  const word = checkText(field, typeof value === 'string' ? tidy(value) : value, 1, LONGEST_WORD);
  if (!hasLetter(word)) rejectValue(field, value, 'text with a letter to guess');
  return word;
}

export function checkEntry(field: string, { word, clue = '' }: Record<string, unknown>): Entry {
  const text = checkText(`${field}.clue`, clue, 0, LONGEST_CLUE).trim();
  return { word: checkWord(`${field}.word`, word), ...(text && { clue: text }) };
}

/** The different words of a list, whatever their letter case, each with its first clue. */
export function checkWords(words: unknown, locale: string): Entry[] {
  const entries = new Map<string, Entry>();
  checkList('words', words, 1).forEach((value, index) => {
    const field = `words[${index}]`;
    const entry =
      typeof value === 'object'
        ? checkEntry(field, checkFields(field, value, ['word', 'clue']))
        : { word: checkWord(field, value) };
    const name = lowerCase(entry.word, locale);
    entries.set(name, { ...entry, ...entries.get(name) });
  });
  return [...entries.values()];
}

/** The entries in the order of the pass that a round is in. Each pass is a shuffle of its own. */
export function orderOfPass(entries: readonly Entry[], { state }: Random, round: number): Entry[] {
  const shuffle = (pass: number): Entry[] => createRandom(`${state} ${pass}`).shuffle(entries);
  // Two words can only alternate.
  const pass = entries.length > 2 ? Math.floor(round / entries.length) : 0;
  const order = shuffle(pass);
  // No word comes twice running. Swapping the first two leaves the last for the next pass to see.
  if (pass && order[0] === shuffle(pass - 1).at(-1)) order.unshift(...order.splice(1, 1));
  return order;
}

export function drawEntry(entries: readonly Entry[], random: Random, round: number): Entry {
  return orderOfPass(entries, random, round)[round % entries.length] as Entry;
}
