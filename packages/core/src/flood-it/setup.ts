import { checkChoice, checkFields, checkInteger, checkList, rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import type { SeedOptions } from '../engine/game.js';
import { createRandom, type Random } from '../engine/random.js';
import { cornerArea, flood } from './area.js';
import {
  checkBoard,
  checkColorList,
  checkMoveLimit,
  checkSide,
  MAX_COLORS,
  MOST_MOVES,
  parseBoard,
  type FloodItBoard,
} from './board.js';
import { solveForPar } from './solver/quick.js';

/** How far above par the move limit lies: by a half, a quarter or a tenth. */
export type FloodItDifficulty = 'easy' | 'normal' | 'hard';

/** The options of Flood-It. */
export interface FloodItOptions extends SeedOptions {
  /** Cells along each side, from 2 to 100. The default is 14. */
  size?: number | undefined;
  /** Cells in a row, in place of `size`. */
  width?: number | undefined;
  /** Cells in a column, in place of `size`. */
  height?: number | undefined;
  /** How many colours, from 2 to 10. The default is 6. */
  colors?: number | undefined;
  /** Sets the limit to par times 1.5, 1.25 (`'normal'`, the default) or 1.1, rounded up. */
  difficulty?: FloodItDifficulty | undefined;
  /** The moves allowed, from 1 to 10,000, whatever par or `board` says; `null` for no limit. */
  moveLimit?: number | null | undefined;
  /** A board to play, as text for `parseBoard`. It decides the size and the colours. */
  board?: string | undefined;
}

/** A dealt game of Flood-It. */
export interface FloodItSetup extends FloodItBoard {
  /** The moves allowed; `null` for no limit. */
  readonly moveLimit: number | null;
  /** Moves that flood the board. Their count is par. */
  readonly solution: readonly number[];
}

// In percent, since 1.1 has no exact binary form: 50 × 1.1 would round up to 56.
const ALLOWANCE = { easy: 150, normal: 125, hard: 110 };

function isOneColor(cells: readonly number[]): boolean {
  return cells.every((color) => color === cells[0]);
}

function checkUnflooded(board: FloodItBoard): FloodItBoard {
  if (!isOneColor(board.cells)) return board;
  throw new GameError('invalid-option', 'board is already one colour, but needs two or more.');
}

function deal(width: number, height: number, colors: number, random: Random): FloodItBoard {
  let cells;
  do cells = Array.from({ length: width * height }, () => random.below(colors));
  while (isOneColor(cells));
  return { width, height, colors, cells };
}

export function setup(options: FloodItOptions = {}): FloodItSetup {
  const {
    seed,
    size = 14,
    width = size,
    height = size,
    colors = 6,
    difficulty = 'normal',
    moveLimit,
    board: text,
  } = checkFields('options', options, [
    'seed',
    'size',
    'width',
    'height',
    'colors',
    'difficulty',
    'moveLimit',
    'board',
  ]);
  checkSide('size', size);
  const [columns, rows] = [checkSide('width', width), checkSide('height', height)];
  const colorCount = checkInteger('colors', colors, 2, MAX_COLORS);
  const random = createRandom(seed);
  const allowance = ALLOWANCE[checkChoice('difficulty', difficulty, ['easy', 'normal', 'hard'])];
  const board =
    text === undefined
      ? deal(columns, rows, colorCount, random)
      : checkUnflooded(parseBoard(text as string));
  // An ID has no other way to say "no limit" than by the most moves there can be.
  const written = board.moveLimit === MOST_MOVES ? null : board.moveLimit;
  const chosen = moveLimit === undefined ? written : checkMoveLimit(moveLimit);

  const solution = solveForPar(board);
  const fair = Math.min(Math.ceil((solution.length * allowance) / 100), MOST_MOVES);
  return { ...board, moveLimit: chosen === undefined ? fair : chosen, solution };
}

export function checkSetup(value: unknown): FloodItSetup {
  const fields = checkFields('setup', value, [
    'width',
    'height',
    'colors',
    'cells',
    'moveLimit',
    'solution',
  ]);
  const board = checkUnflooded(checkBoard(fields));
  const moves = checkList('solution', fields.solution, 1, MOST_MOVES);
  const solution = checkColorList('solution', moves, board.colors);
  let area = cornerArea(board);
  const eachAbsorbs = solution.every((color) => (area = flood(board, area, color)).absorbed.length);
  if (!eachAbsorbs || area.border.length) {
    rejectValue('solution', solution, 'moves that each absorb a cell, and flood the board');
  }
  return { ...board, moveLimit: checkMoveLimit(fields.moveLimit), solution };
}
