'use client';

import { checkChoice } from '@games/core/engine';
import { floodIt, floodItLabels, type FloodItOptions } from '@games/core/flood-it';
import { createGame } from '../kit/create-game.js';
import type { GameProps } from '../kit/props.js';
import { nextBoard, standIn } from './options.js';
import { FloodItScreen, type Preferences } from './screen.js';

/** The props of `<FloodIt/>`. */
export interface FloodItProps
  extends FloodItOptions, GameProps<typeof floodIt, typeof floodItLabels> {
  /** Starts with a mark on each colour. The player has a switch for it. */
  marks?: boolean | undefined;
}

function checkMarks(marks: unknown = false): void {
  checkChoice('marks', marks, [true, false]);
}

/** A whole game of Flood-It, with a par, hints and the best solution. It works with no props. */
export const FloodIt = createGame<typeof floodIt, typeof floodItLabels, Preferences, FloodItProps>({
  name: 'FloodIt',
  game: floodIt,
  labels: floodItLabels,
  optionNames: ['size', 'width', 'height', 'colors', 'difficulty', 'moveLimit', 'board'],
  propNames: ['marks'],
  checkProps({ marks }) {
    checkMarks(marks);
  },
  isFixed: ({ board }) => board !== undefined,
  next: nextBoard,
  standIn,
  readMemo(stored = {}) {
    const { marks } = stored as Preferences;
    checkMarks(marks);
    return { marks };
  },
  Screen: FloodItScreen,
});
