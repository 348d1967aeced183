import { cornerArea, flood, type Area } from './area.js';
import type { FloodItBoard } from './board.js';
import type { FloodItSetup } from './setup.js';
import { LANES } from './solver/lanes.js';
import { createMeter, type Meter, type Sliced } from './solver/meter.js';
import { findRegions } from './solver/regions.js';
import { improve, isProved, type Known } from './solver/search.js';
import { widthsForWork } from './solver/widths.js';

// On a board too large to prove, many positions in a row come close to the limit, so each gets less.
const ENDGAME_SHARE = 1 / 8;
// Estimates × moves × cells. Up to about 50×50, that is an estimate for every position.
const ESTIMATE_WORK = 3e7;

/** A position that the game went through. Moves that absorb nothing lead to no new one. */
export interface Position {
  /** The move that led here. */
  readonly color: number;
  /** The moves played to get here. */
  readonly movesUsed: number;
  /** Its shortest finish. */
  known: Known;
}

/** The search for the shortest finish from every position of a game. */
export interface Study {
  readonly slices: Sliced<Position[]>;
  readonly shareDone: () => number;
}

/**
 * To hold more never does harm, so a move shortens the shortest finish by one or leaves it as it is.
 * Each position therefore tells its neighbours so much that many need no search, and the others only
 * the answer to one question: is there a finish one move shorter than this?
 */
export function createStudy(
  setup: FloodItSetup,
  colors: readonly number[],
  proofWork: number,
): Study {
  const meter = createMeter();
  const positions: Position[] = [];
  const takenAt = setup.cells.map(() => Infinity);
  let shareBefore = 0;
  let shareOfStep = 0;

  function beginStep(share: number): void {
    shareBefore += shareOfStep;
    shareOfStep = share;
    meter.share = 0;
  }

  function* replay(): Sliced<void> {
    const known = { moves: [...setup.solution], floor: 0 };
    let area: Area | undefined;
    for (const [movesUsed, color] of [setup.cells[0] as number, ...colors].entries()) {
      area = area ? flood(setup, area, color) : cornerArea(setup);
      for (const cell of area.absorbed) takenAt[cell] = movesUsed;
      if (area.absorbed.length) positions.push({ color, movesUsed, known });
      if (meter.spend(floodWork(area))) yield;
    }
  }

  function boardAt({ color, movesUsed }: Position): FloodItBoard {
    const isHeld = (cell: number): boolean => (takenAt[cell] as number) <= movesUsed;
    return { ...setup, cells: setup.cells.map((dealt, cell) => (isHeld(cell) ? color : dealt)) };
  }

  function* search(position: Position, work: number): Sliced<void> {
    if (isProved(position.known)) return;
    const regions = yield* findRegions(boardAt(position), meter);
    const wider = widthsForWork(regions, position.known.moves.length, work);
    position.known = yield* improve(regions, position.known, [LANES, ...wider], meter);
  }

  /** What finishes the position before finishes this one too, and some of its moves may be spare. */
  function* learnFromEarlier(position: Position, earlier: Position | undefined): Sliced<void> {
    if (!earlier || isProved(position.known)) return;
    const moves = yield* usefulMoves(boardAt(position), earlier.known.moves, meter);
    learn(position, { moves, floor: earlier.known.floor - 1 });
  }

  /** The move that was played, and then the next position's finish, finish this one. */
  function learnFromLater(position: Position, later: Position | undefined): void {
    if (later) learn(position, { ...later.known, moves: [later.color, ...later.known.moves] });
  }

  /** Proves from the start until a proof runs out, and estimates from there on. */
  function* searchForward(): Sliced<void> {
    const allEstimates = positions.length * setup.solution.length * setup.cells.length;
    const stride = Math.ceil(allEstimates / ESTIMATE_WORK);
    let work = proofWork;
    for (const [index, position] of positions.entries()) {
      beginStep(index ? 0.3 / positions.length : 0.4);
      yield* learnFromEarlier(position, positions[index - 1]);
      if (work || index % stride === 0) yield* search(position, work);
      if (!isProved(position.known)) work = 0;
    }
  }

  /** Proves from the end, where little of the board is left, until a proof runs out. */
  function* searchBackward(): Sliced<void> {
    let work = proofWork * ENDGAME_SHARE;
    for (const [index, position] of [...positions.entries()].reverse()) {
      beginStep(0.25 / positions.length);
      learnFromLater(position, positions[index + 1]);
      if (work) yield* search(position, work);
      if (!isProved(position.known)) work = 0;
      if (meter.spend(position.known.moves.length)) yield;
    }
  }

  /** Makes neighbouring estimates agree, so that every move costs 0 or 1. */
  function* reconcile(): Sliced<void> {
    for (const [index, position] of positions.entries()) {
      beginStep(0.04 / positions.length);
      yield* learnFromEarlier(position, positions[index - 1]);
    }
    for (const [index, position] of [...positions.entries()].reverse()) {
      learnFromLater(position, positions[index + 1]);
      if (meter.spend(position.known.moves.length)) yield;
    }
  }

  function* run(): Sliced<Position[]> {
    yield* replay();
    yield* searchForward();
    yield* searchBackward();
    yield* reconcile();
    return positions;
  }

  return { slices: run(), shareDone: () => shareBefore + shareOfStep * meter.share };
}

function learn(position: Position, { moves, floor }: Known): void {
  const { known } = position;
  position.known = {
    moves: moves.length <= known.moves.length ? moves : known.moves,
    floor: Math.max(floor, known.floor),
  };
}

const floodWork = ({ reached, border, absorbed }: Area): number =>
  reached.length / 8 + border.length * 4 + absorbed.length * 20;

/** Those of the moves that absorb something, when all are played on the board. */
function* usefulMoves(board: FloodItBoard, moves: number[], meter: Meter): Sliced<number[]> {
  const useful = [];
  let area = cornerArea(board);
  if (meter.spend(floodWork(area))) yield;
  for (const color of moves) {
    area = flood(board, area, color);
    if (area.absorbed.length) useful.push(color);
    if (meter.spend(floodWork(area))) yield;
  }
  return useful;
}
