'use client';

import { describeHangmanEvent } from '@games/core/hangman';
import { definePart } from '../kit/parts/part.js';
import { StatusLine } from '../kit/parts/status.js';
import { useHangman, type HangmanRoot } from './context.js';
import { spell } from './word.js';

/** What came of the last guess. Screen readers announce it, with the word so far. */
export const Status = definePart(function Status(host) {
  const root = useHangman();
  const { view } = root.state;

  return (
    <StatusLine spoken={view.status === 'playing' && spell(view, root.t)} {...host}>
      {describe(root)}
    </StatusLine>
  );
});

function describe({ state: { view, game }, t }: HangmanRoot): string {
  if (view.secret !== undefined) {
    return t(view.status === 'won' ? 'won' : 'lost', { word: view.secret });
  }
  const guess = game.guesses.at(-1);
  return guess ? describeHangmanEvent(guess, t) : t('welcome');
}
