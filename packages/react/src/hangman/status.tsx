'use client';

import { describeHangmanEvent } from '@games/core/hangman';
import { inertIf } from '../kit/focus.js';
import { definePart } from '../kit/parts/part.js';
import { StatusLine } from '../kit/parts/status.js';
import { isOnlooker, useHangman, type HangmanRoot } from './context.js';
import { describeLength, spell } from './word.js';

/** What came of the last guess. Screen readers announce it, with the word so far. */
export const Status = definePart(function Status(host) {
  const root = useHangman();

  return (
    <StatusLine
      spoken={describeWord(root) || undefined}
      inert={inertIf(!!root.state.room?.isSetting)}
      {...host}
    >
      {describe(root)}
    </StatusLine>
  );
});

function describe(root: HangmanRoot): string {
  const { state, t } = root;
  const { view, game, room } = state;
  if (view.secret === undefined) {
    const guess = game.guesses.at(-1);
    if (!guess) return t('welcome');
    return isOnlooker(root)
      ? t(`${guess.type}Key`, { letter: guess.letter })
      : describeHangmanEvent(guess, t);
  }
  const isWon = view.status === 'won';
  if (room?.seat === null) return t(isWon ? 'watchedWon' : 'watchedLost');
  if (room && room.seat === room.setter) return t(isWon ? 'friendWon' : 'friendLost');
  return t(isWon ? 'won' : 'lost', { word: view.secret });
}

/** What a sighted player gets from the tiles. */
function describeWord({ state: { view, game, room }, t }: HangmanRoot): string {
  if (view.secret !== undefined)
    return view.status === 'won' ? t('wordWas', { word: view.secret }) : '';
  if (game.guesses.length > 0) return spell(view, t);
  // A player's own new word focuses the field, which gives its length. A friend's does not.
  return room ? describeLength(view, t) : '';
}
