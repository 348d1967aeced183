'use client';

import { checkChoice } from '@games/core/engine';
import {
  createHangmanSession,
  hangman,
  hangmanLabels,
  type HangmanListEnd,
} from '@games/core/hangman';
import type { ReactNode } from 'react';
import { useKeys, useSessionEvents } from '../kit/root/context.js';
import { createRoot } from '../kit/root/create-root.js';
import { focusLetterField, useHangman, type HangmanProps } from './context.js';
import { Typing, useSigns } from './typing.js';

/** Runs a game of Hangman for the parts inside it. It takes the card's props. */
export const Root = createRoot<typeof hangman, typeof hangmanLabels, HangmanProps>({
  game: hangman,
  labels: hangmanLabels,
  createSession: createHangmanSession,
  optionNames: ['word', 'words', 'listId', 'round', 'guessed', 'maxMisses', 'locale', 'accents'],
  fixedBy: 'word',
  propNames: ['drawing', 'keyboard', 'onListEnd'],
  checkProps({ drawing = 'gallows', keyboard = 'alphabet' }) {
    checkChoice('keyboard', keyboard, ['alphabet', 'layout']);
    checkChoice('drawing', drawing, ['gallows', 'snowman']);
  },
  report(event, { onListEnd }) {
    if (event.type !== 'list-end') return;
    onListEnd?.({ results: [...(event as HangmanListEnd).results] });
  },
  Provider: Guessing,
});

/** Takes a letter typed anywhere in the game, and says why a guess was refused. */
function Guessing({ children }: { children: ReactNode }): ReactNode {
  const root = useHangman();
  const { session, state, say, t } = root;
  const type = useSigns(state.view, (move) => {
    session.send({ type: 'play', move });
  });

  useKeys((key) => {
    if (key === 'Dead' || key === 'Process') focusLetterField(root);
    // Named keys, such as Shift and F5, begin with two ASCII letters or digits.
    if (!state.can.play || !/^[\p{L}\p{M}]/u.test(key) || /^\w\w/.test(key)) return false;
    type(key);
    return true;
  });

  useSessionEvents(session, (event) => {
    if (event.type !== 'refused') return;
    const { reason, move: letter = '' } = event;
    if (['already-guessed', 'no-key', 'not-a-letter'].includes(reason)) say(t(reason, { letter }));
  });

  return <Typing.Provider value={type}>{children}</Typing.Provider>;
}
