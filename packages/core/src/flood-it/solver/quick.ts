import type { FloodItBoard } from '../board.js';
import { createHeldSieve } from './held-sieve.js';
import { LANES } from './lanes.js';
import { createMeter, runAtOnce } from './meter.js';
import { findRegions } from './regions.js';
import { sweep } from './sweep.js';

// A hint's moves ahead × regions. Up to about 28×28 it sees to the end.
const HINT_WORK = 30_000;

function sweepNarrowly(board: FloodItBoard, work: number): number[] {
  const meter = createMeter();
  const regions = runAtOnce(findRegions(board, meter));
  const limits = { createSieve: createHeldSieve, width: LANES, horizon: work / regions.count };
  return runAtOnce(sweep(regions, limits, meter)).moves ?? [];
}

/** What `solve` gives with `'quick'` effort, for the rules, which need none of the wider searches. */
export const solveForPar = (board: FloodItBoard): number[] => sweepNarrowly(board, Infinity);

/** A quick solution; or on a large board only its opening, since the player is waiting. */
export const solveForHint = (board: FloodItBoard): number[] => sweepNarrowly(board, HINT_WORK);
