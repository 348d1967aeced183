import { createHangmanSession } from '@games/core/hangman';
import { expect, it } from 'vitest';
import { puzzleOn, SCHEDULE } from './daily-schedule.js';
import { DAILY_WORDS } from './daily-words.js';

async function wordOn(date, schedule = SCHEDULE) {
  const daily = { date, puzzle: (day) => puzzleOn(day, schedule) };
  const session = createHangmanSession({ daily, calendar: () => Date.parse('2999-01-01') });
  await session.start();
  return session.match.setup.word;
}

it.each([
  ['2024-02-29', 'wedding'],
  ['2026-12-25', 'lawyer'],
  ['2026-12-31', 'magician'],
  ['2027-01-01', 'chicken'],
])('keeps the word of %s, which is out', async (date, word) => {
  expect(await wordOn(date)).toBe(word);
});

it('changes no earlier day when the list grows', async () => {
  const grown = [...SCHEDULE, { from: '2900-01-01', words: [...DAILY_WORDS, { word: 'quokka' }] }];
  expect(await wordOn('2899-12-31', grown)).toBe(await wordOn('2899-12-31'));
  expect(puzzleOn('2900-01-01', grown).words).toContainEqual({ word: 'quokka' });
});
