'use client';

import { loadMatch } from '@games/core/engine';
import { createHangmanSession, hangman } from '@games/core/hangman';
import { addDays, dateOf } from '@games/core/session';
import { Hangman } from '@games/react/hangman';
import type { ReactElement } from 'react';
import { numberIn, type ReleasedGame } from '../../today/released.js';
import { useDaily } from '../../today/use-daily.js';
import { puzzleOn } from './daily-schedule.js';
import { WORDS } from './words.js';

const SCHEDULED = { puzzle: (date: string) => puzzleOn(date) };

/** The first release drew from `WORDS`, seeded by the date. A word once begun stays its day's. */
function adopt(record: string, resultDate: string | undefined): string {
  const { save } = JSON.parse(record) as { save: string };
  const { setup, view, history } = loadMatch(hangman, save);
  const today = dateOf(Date.now());
  // The record has no date, and words repeated, so the likeliest day is tried first.
  const dates = [view.status !== 'playing' && resultDate, today, addDays(today, -1), resultDate];
  const daily = dates.find(
    (seed) => seed && hangman.setup({ words: WORDS, seed }).word === setup.word,
  );
  if (!daily || history.length === 0) return record;

  // Version 2 is the first with dates. The session migrates it.
  return JSON.stringify({
    ...(JSON.parse(record) as object),
    version: 2,
    date: daily,
    memo: undefined,
  });
}

const RELEASED: ReleasedGame = {
  createSession: ({ daily, ...settings }) =>
    createHangmanSession({ ...settings, daily: { ...daily, ...SCHEDULED } }),
  readResult: (text) => ({
    won: text.includes('Solved'),
    score: numberIn(text, /with (\d+) of/) ?? 6,
  }),
  adopt,
};

export function HangmanDaily(): ReactElement {
  const { daily, ...props } = useDaily('hangman', RELEASED);
  return <Hangman {...props} daily={{ ...daily, ...SCHEDULED }} />;
}
