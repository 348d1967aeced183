import { checkChoice, checkFields } from '../engine/check.js';
import { checkBoard, type FloodItBoard } from './board.js';
import { createMeter, runAtOnce, type Meter, type Sliced } from './solver/meter.js';
import { findRegions } from './solver/regions.js';
import { improve, isProved, OPTIMAL_WORK, prove } from './solver/search.js';
import { runInSlices, type FloodItProgressOptions } from './solver/slices.js';

/** Moves that flood a board. */
export interface FloodItSolution {
  /** The colours to play, in order. */
  moves: number[];
  /** Whether it is proved that no shorter solution exists. */
  optimal: boolean;
}

/** The options of `solve`. */
export interface FloodItSolveOptions {
  /** `'quick'`, the default, finds a short solution; `'optimal'` seeks the shortest, and a proof. */
  effort?: 'quick' | 'optimal' | undefined;
}

/** The options of `solveAsync`. */
export interface FloodItSolveAsyncOptions extends FloodItSolveOptions, FloodItProgressOptions {}

function* search(
  board: FloodItBoard,
  options: FloodItSolveAsyncOptions,
  meter: Meter,
): Sliced<FloodItSolution> {
  const regions = yield* findRegions(board, meter);
  const isQuick = options.effort === 'quick';
  let known = yield* improve(regions, undefined, { share: isQuick ? 1 : 0 }, meter);
  if (!isQuick) known = yield* prove(regions, known, OPTIMAL_WORK, meter);
  return { moves: known.moves, optimal: isProved(known) };
}

function begin(
  board: FloodItBoard,
  options: FloodItSolveAsyncOptions,
  meter: Meter,
): Sliced<FloodItSolution> {
  const { effort = 'quick' } = checkFields('options', options, ['effort', 'signal', 'onProgress']);
  const checked = { effort: checkChoice('effort', effort, ['quick', 'optimal']) };
  return search(checkBoard(board), checked, meter);
}

/** Solves a board or a view, the same way on every machine. Throws `GameError` for bad input. */
export function solve(board: FloodItBoard, options: FloodItSolveOptions = {}): FloodItSolution {
  return runAtOnce(begin(board, options, createMeter()));
}

/** Gives what `solve` gives, working in slices so short that a page stays responsive. */
export async function solveAsync(
  board: FloodItBoard,
  options: FloodItSolveAsyncOptions = {},
): Promise<FloodItSolution> {
  const meter = createMeter();
  return runInSlices(begin(board, options, meter), () => meter.share, options);
}
