import { cornerArea, flood, type Area } from './area.js';
import type { FloodItBoard } from './board.js';
import type { FloodItSetup } from './setup.js';
import type { Meter, Sliced } from './solver/meter.js';
import { isProved, type Known } from './solver/search.js';

/** A position that the game went through. Moves that absorb nothing lead to no new one. */
export interface Position {
  /** The move that led here. */
  readonly color: number;
  /** The moves played to get here. */
  readonly movesUsed: number;
  /** Draws the board anew, since to keep every board of a long game would take much memory. */
  readonly board: () => FloodItBoard;
  /** Its shortest finish. */
  known: Known;
}

const floodWork = ({ reached, border, absorbed }: Area): number =>
  reached.length / 8 + border.length * 4 + absorbed.length * 20;

/** Replays a game. The par solution finishes every position, so that is what each starts with. */
export function* listPositions(
  setup: FloodItSetup,
  colors: readonly number[],
  meter: Meter,
): Sliced<Position[]> {
  const positions: Position[] = [];
  const takenAt = setup.cells.map(() => Infinity);
  const known = { moves: [...setup.solution], floor: 0 };
  let area: Area | undefined;
  for (const [movesUsed, color] of [setup.cells[0] as number, ...colors].entries()) {
    area = area ? flood(setup, area, color) : cornerArea(setup);
    for (const cell of area.absorbed) takenAt[cell] = movesUsed;
    const isHeld = (cell: number): boolean => (takenAt[cell] as number) <= movesUsed;
    const board = (): FloodItBoard => ({
      ...setup,
      cells: setup.cells.map((dealt, cell) => (isHeld(cell) ? color : dealt)),
    });
    if (area.absorbed.length) positions.push({ color, movesUsed, board, known });
    if (meter.spend(floodWork(area))) yield;
  }
  return positions;
}

function learn(position: Position, { moves, floor }: Known): void {
  const { known } = position;
  position.known = {
    moves: moves.length <= known.moves.length ? moves : known.moves,
    floor: Math.max(floor, known.floor),
  };
}

/** What finishes the position before finishes this one too, and some of its moves may be spare. */
export function* learnFromEarlier(
  position: Position,
  earlier: Position | undefined,
  meter: Meter,
): Sliced<void> {
  if (!earlier || isProved(position.known)) return;
  const board = position.board();
  const moves = [];
  let area = cornerArea(board);
  if (meter.spend(floodWork(area))) yield;
  for (const color of earlier.known.moves) {
    area = flood(board, area, color);
    if (area.absorbed.length) moves.push(color);
    if (meter.spend(floodWork(area))) yield;
  }
  learn(position, { moves, floor: earlier.known.floor - 1 });
}

/** The move that was played, and then the next position's finish, finish this one. */
export function* learnFromLater(
  position: Position,
  later: Position | undefined,
  meter: Meter,
): Sliced<void> {
  if (!later) return;
  const { moves, floor } = later.known;
  learn(position, { moves: [later.color, ...moves], floor });
  if (meter.spend(moves.length)) yield;
}
