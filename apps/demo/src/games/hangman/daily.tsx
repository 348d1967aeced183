'use client';

import { loadMatch } from '@games/core/engine';
import { createHangmanSession, hangman } from '@games/core/hangman';
import { addDays, dateOf } from '@games/core/session';
import { Hangman } from '@games/react/hangman';
import type { ReactElement } from 'react';
import { numberIn, type ReleasedGame } from '../../today/released.js';
import { useDaily } from '../../today/use-daily.js';
import { DAILY_WORDS } from './daily-words.js';
import { WORDS } from './words.js';

const options = { words: DAILY_WORDS };

/** The first release drew from `WORDS`, seeded by the date. A word once begun stays its day's. */
function adopt(record: string, resultDate: string | undefined): string {
  const { save, stats } = JSON.parse(record) as { save: string; stats: unknown };
  const { setup, view, history } = loadMatch(hangman, save);
  const today = dateOf(Date.now());
  // The record has no date, and words repeated, so the likeliest day is tried first.
  const dates = [view.status !== 'playing' && resultDate, today, addDays(today, -1), resultDate];
  const daily = dates.find(
    (seed) => seed && hangman.setup({ words: WORDS, seed }).word === setup.word,
  );
  if (!daily || history.length === 0) return record;

  const session = createHangmanSession({ options, daily });
  void session.start();
  return JSON.stringify({ ...(JSON.parse(session.record()) as object), save, stats, revision: 1 });
}

const RELEASED: ReleasedGame = {
  createSession: (settings) => createHangmanSession({ ...settings, options }),
  readResult: (text) => ({
    won: text.includes('Solved'),
    score: numberIn(text, /with (\d+) of/) ?? 6,
  }),
  adopt,
};

export function HangmanDaily(): ReactElement {
  return <Hangman {...options} {...useDaily('hangman', RELEASED)} />;
}
