'use client';

import { checkChoice } from '@games/core/engine';
import { hangman, hangmanLabels, type HangmanOptions } from '@games/core/hangman';
import { createGame } from '../kit/create-game.js';
import type { GameProps } from '../kit/props.js';
import { HangmanScreen } from './screen.js';
import {
  isListEnded,
  nextWord,
  readTally,
  updateTally,
  type HangmanResult,
  type Tally,
} from './tally.js';

/** The props of `<Hangman/>`. */
export interface HangmanProps
  extends HangmanOptions, GameProps<typeof hangman, typeof hangmanLabels> {
  /** What the misses do: draw a figure on the gallows (the default), or melt a snowman. */
  drawing?: 'gallows' | 'snowman' | undefined;
  /** Called after the last word of the list, with how each word went. */
  onListEnd?: ((list: { results: HangmanResult[] }) => void) | undefined;
}

/** A whole game of Hangman, with your own words in any alphabet. It works with no props. */
export const Hangman = createGame<typeof hangman, typeof hangmanLabels, Tally, HangmanProps>({
  name: 'Hangman',
  game: hangman,
  labels: hangmanLabels,
  optionNames: ['word', 'words', 'round', 'guessed', 'maxMisses', 'locale', 'accents'],
  propNames: ['drawing', 'onListEnd'],
  checkProps({ drawing = 'gallows' }) {
    checkChoice('drawing', drawing, ['gallows', 'snowman']);
  },
  isFixed: ({ word }) => word !== undefined,
  next: nextWord,
  readMemo: readTally,
  updateMemo: updateTally,
  afterEnd(state, { onListEnd }: HangmanProps) {
    if (isListEnded(state)) onListEnd?.({ results: state.memo.results });
  },
  Screen: HangmanScreen,
});
