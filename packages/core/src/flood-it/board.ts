import { checkInteger, checkList, isRecord, rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';

const MAX_SIDE = 100;
export const MAX_COLORS = 10;
export const MOST_MOVES = 10_000;
const LONGEST_TEXT = 100_000;
const FORMS = 'an ID such as "2x2:0112,2", or rows of digits';
// A size, then the settings that dealt the board, which its cells and limit make needless.
const ID = /^(?:(\d+)(?:x(\d+))?(?:[cm]\d+)*:)?(\d*)(?:,(\d+))?$/i;
const RANDOM_SEED = /^\d[\dxcm]*#/i;

/** A Flood-It board. A view and a set-up are boards too. */
export interface FloodItBoard {
  /** Cells in a row, from 2 to 100. */
  readonly width: number;
  /** Cells in a column, from 2 to 100. */
  readonly height: number;
  /** How many colours there are, from 2 to 10. */
  readonly colors: number;
  /** Each cell's colour, counted from 0, row by row. */
  readonly cells: readonly number[];
  /** The moves allowed, if the board says; `null` for no limit. */
  readonly moveLimit?: number | null | undefined;
}

export function checkSide(field: string, side: unknown): number {
  return checkInteger(field, side, 2, MAX_SIDE);
}

export function checkMoveLimit(limit: unknown): number | null {
  return limit === null ? null : checkInteger('moveLimit', limit, 1, MOST_MOVES);
}

export function checkColorList(field: string, list: unknown[], colors: number): number[] {
  return list.map((color) => checkInteger(`Each of ${field}`, color, 0, colors - 1));
}

/** Returns a board's shape and cells, or throws `GameError`. */
export function checkBoard(board: unknown): FloodItBoard {
  if (!isRecord(board)) rejectValue('board', board, 'an object');
  const width = checkSide('width', board.width);
  const height = checkSide('height', board.height);
  const colors = checkInteger('colors', board.colors, 2, MAX_COLORS);
  const cells = checkList('cells', board.cells, width * height, width * height);
  return { width, height, colors, cells: checkColorList('cells', cells, colors) };
}

function checkAtMost(what: string, count: number, most: number): void {
  if (count > most) {
    throw new GameError('too-large', `board may have ${most} ${what}, but has ${count}.`);
  }
}

/** Tatham's Flood allows a single row or column, which leaves the player no choice. */
function checkNotALine(field: string, side: number): void {
  if (side !== 1) return;
  throw new GameError(
    'invalid-option',
    `${field} must be from 2 to ${MAX_SIDE}, but is 1. Use a board of at least 2 rows and 2 columns.`,
  );
}

function checkCellCount(field: string, digits: string, count: number): void {
  if (digits.length !== count) rejectValue(`The cell count of ${field}`, digits.length, `${count}`);
}

/**
 * Reads a game ID of Simon Tatham's Flood, such as `2x2:0112,2`, or rows of digits, one a
 * line. A limit that is 0 or left out states none. Throws `GameError` for anything else.
 */
export function parseBoard(text: string): FloodItBoard {
  if (typeof text !== 'string') rejectValue('board', text, FORMS);
  checkAtMost('characters', text.length, LONGEST_TEXT);
  const compact = text.replace(/\s/g, '');
  if (RANDOM_SEED.test(compact)) {
    rejectValue(
      'board',
      text,
      'a game ID (in Flood, copy it from Game > Specific), not a random seed',
    );
  }
  const [, columns, lines = columns, digits, limit] = ID.exec(compact) ?? [];
  if (digits === undefined || (!columns && (limit || !digits))) rejectValue('board', text, FORMS);

  const rows = (text.match(/\S.*/g) ?? []).map((row) => row.replace(/\s/g, ''));
  const width = Number(columns ?? rows[0]?.length);
  const height = Number(lines ?? rows.length);
  checkAtMost('columns', width, MAX_SIDE);
  checkAtMost('rows', height, MAX_SIDE);
  checkNotALine('width', width);
  checkNotALine('height', height);
  if (columns) checkCellCount('board', digits, width * height);
  else rows.forEach((row, y) => checkCellCount(`row ${y + 1} of board`, row, width));

  const cells = Array.from(digits, Number);
  const board = checkBoard({ width, height, colors: Math.max(1, ...cells) + 1, cells });
  if (!Number(limit)) return board;
  checkAtMost('moves', Number(limit), MOST_MOVES);
  return { ...board, moveLimit: checkMoveLimit(Number(limit)) };
}

/**
 * Writes a board, a view or a set-up as a game ID of Simon Tatham's Flood. A `moveLimit` of `null`
 * is written as the 10,000 moves that it allows. His Flood needs a limit, which a view or a set-up
 * always has. Throws `GameError` for a bad board.
 */
export function formatBoard(board: FloodItBoard): string {
  const { width, height, cells } = checkBoard(board);
  const id = `${width}x${height}:${cells.join('')}`;
  return board.moveLimit === undefined
    ? id
    : `${id},${checkMoveLimit(board.moveLimit) ?? MOST_MOVES}`;
}
