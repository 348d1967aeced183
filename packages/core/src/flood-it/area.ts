import type { FloodItBoard } from './board.js';

/** The cells that the player holds. */
export interface Area {
  /** For a cell held or on the border, the length of the path that reached it; else 0. */
  readonly reached: Uint16Array;
  /** The cells next to those held. */
  readonly border: readonly number[];
  /** The cells that the last move took. */
  readonly absorbed: readonly number[];
  /** How many cells are held. */
  readonly size: number;
}

/** What the player holds on a board, and what each move would add. */
export interface FloodItSurvey {
  /** For each cell, row by row, its steps from the corner through held cells; -1 if not held. */
  readonly distances: readonly number[];
  /** For each colour, the indexes of the cells that playing it would absorb. */
  readonly absorbs: readonly (readonly number[])[];
}

export function forEachNeighbor(
  { width, cells }: FloodItBoard,
  cell: number,
  visit: (neighbor: number) => void,
): void {
  if (cell >= width) visit(cell - width);
  if (cell % width) visit(cell - 1);
  if ((cell + 1) % width) visit(cell + 1);
  if (cell + width < cells.length) visit(cell + width);
}

/** The area after `color` is played. It looks only at the border and what that leads to. */
export function flood(board: FloodItBoard, area: Area, color: number | undefined): Area {
  const reached = area.reached.slice();
  const queue = [...area.border];
  const border = [];
  const absorbed = [];
  for (const cell of queue) {
    if (board.cells[cell] !== color) {
      border.push(cell);
      continue;
    }
    absorbed.push(cell);
    forEachNeighbor(board, cell, (neighbor) => {
      if (reached[neighbor]) return;
      reached[neighbor] = (reached[cell] as number) + 1;
      queue.push(neighbor);
    });
  }
  return { reached, border, absorbed, size: area.size + absorbed.length };
}

/** The corner cell, and all of its colour that are joined to it. */
export function cornerArea(board: FloodItBoard): Area {
  const reached = new Uint16Array(board.cells.length);
  reached[0] = 1;
  return flood(board, { reached, border: [0], absorbed: [], size: 0 }, board.cells[0]);
}

/** Finds what is held on a board or a view, and what each colour would absorb: for drawing it. */
export function surveyBoard(board: FloodItBoard): FloodItSurvey {
  const area = cornerArea(board);
  const distances = Array.from(area.reached, (length) => length - 1);
  for (const cell of area.border) distances[cell] = -1;
  const absorbs = Array.from(
    { length: board.colors },
    (_, color) => flood(board, area, color).absorbed,
  );
  return { distances, absorbs };
}
