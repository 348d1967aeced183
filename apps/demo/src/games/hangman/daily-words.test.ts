import { hangman } from '@games/core/hangman';
import { expect, it } from 'vitest';
import { DAILY_WORDS } from './daily-words.js';

it('has a different word for every day of a leap year', () => {
  expect(hangman.setup({ words: DAILY_WORDS }).listLength).toBeGreaterThanOrEqual(366);
});

it('has only words that fit one row of tiles', () => {
  expect(DAILY_WORDS.filter(({ word }) => !/^[a-z]{4,9}$/.test(word))).toEqual([]);
});

it('gives each word a clue of its own', () => {
  const clues = new Set(DAILY_WORDS.map(({ clue }) => clue).filter(Boolean));
  expect(clues.size).toBe(DAILY_WORDS.length);
});

it('gives no word away in its clue', () => {
  expect(DAILY_WORDS.filter(({ word, clue }) => clue.toLowerCase().includes(word))).toEqual([]);
});
