import { checkChoice, checkFields } from '../engine/check.js';
import { checkBoard, type FloodItBoard } from './board.js';
import { createMeter, runAtOnce, type Meter, type Sliced } from './solver/meter.js';
import { findRegions } from './solver/regions.js';
import { findFirst, improve, isProved, type Known } from './solver/search.js';
import { checkCallback, runInSlices, type FloodItProgressOptions } from './solver/slices.js';
import { EXHAUSTIVE_BYTES, OPTIMAL_WORK, widthsForMemory, widthsForWork } from './solver/widths.js';

/** Moves that flood a board. */
export interface FloodItSolution {
  /** The colours to play, in order. */
  moves: number[];
  /** Whether it is proved that no shorter solution exists. */
  optimal: boolean;
}

/** The options of `solve`. */
export interface FloodItSolveOptions {
  /**
   * `'quick'`, the default, finds a short solution. `'optimal'` seeks the shortest, and a proof, for some
   * seconds. `'exhaustive'` goes on until it has the proof, or would need more than about 1 GB.
   */
  effort?: 'quick' | 'optimal' | 'exhaustive' | undefined;
}

/** The options of `solveAsync`. */
export interface FloodItSolveAsyncOptions extends FloodItSolveOptions, FloodItProgressOptions {
  /** Gets the `'quick'` solution as soon as it is found, and then each shorter one. */
  onSolution?: ((solution: FloodItSolution) => void) | undefined;
}

const EFFORTS = ['quick', 'optimal', 'exhaustive'] as const;

const toSolution = (known: Known): FloodItSolution => ({
  moves: [...known.moves],
  optimal: isProved(known),
});

function* search(
  board: FloodItBoard,
  { effort, onSolution }: FloodItSolveAsyncOptions,
  meter: Meter,
): Sliced<FloodItSolution> {
  const announce = (known: Known): void => onSolution?.(toSolution(known));
  const regions = yield* findRegions(board, meter);
  const first = yield* findFirst(regions, effort === 'quick' ? 1 : 0, meter);
  announce(first);
  if (effort === 'quick' || isProved(first)) return toSolution(first);

  const widths =
    effort === 'optimal'
      ? widthsForWork(regions, first.moves.length, OPTIMAL_WORK)
      : widthsForMemory(regions, first.moves.length, EXHAUSTIVE_BYTES);
  return toSolution(yield* improve(regions, first, widths, meter, announce));
}

function begin(
  board: FloodItBoard,
  options: FloodItSolveAsyncOptions,
  meter: Meter,
): Sliced<FloodItSolution> {
  checkFields('options', options, ['effort', 'signal', 'onProgress', 'onSolution']);
  const { effort = 'quick', onSolution } = options;
  checkChoice('effort', effort, EFFORTS);
  checkCallback('onSolution', onSolution);
  return search(checkBoard(board), { effort, onSolution }, meter);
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
