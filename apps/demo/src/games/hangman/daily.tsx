'use client';

import { hangman } from '@games/core/hangman';
import { Hangman } from '@games/react/hangman';
import type { ReactElement } from 'react';
import { Daily, type DailySpec } from '../../today/daily.js';
import { WORDS } from './words.js';

const SPEC: DailySpec<typeof hangman> = {
  game: hangman,
  Game: Hangman,
  options: { words: WORDS },
  summarize: ({ view, history }) => [
    view.status === 'won'
      ? `Solved, with ${view.misses} of ${view.maxMisses} misses`
      : 'Out of guesses',
    history.map(({ events }) => (events[0]?.type === 'hit' ? '●' : '○')).join(''),
  ],
};

export function HangmanDaily(): ReactElement {
  return <Daily spec={SPEC} />;
}
