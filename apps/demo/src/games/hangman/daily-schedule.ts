import type { HangmanOptions, HangmanWord } from '@games/core/hangman';
import { DAILY_WORDS } from './daily-words.js';

/** The list that the days draw from, beginning at a date. */
interface Entry {
  from: string;
  words: readonly HangmanWord[];
}

/**
 * A date's word depends on its whole list. So to add or drop words, append an entry with a date that
 * has not begun, such as `{ from: '2028-01-01', words: [...DAILY_WORDS, ...MORE_WORDS] }`.
 */
export const SCHEDULE: readonly Entry[] = [{ from: '1970-01-01', words: DAILY_WORDS }];

export function puzzleOn(date: string, schedule = SCHEDULE): HangmanOptions {
  return { words: schedule.findLast(({ from }) => from <= date)?.words };
}
