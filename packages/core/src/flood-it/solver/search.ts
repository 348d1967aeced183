import type { FloodItBoard } from '../board.js';
import type { FloodItSolution } from '../solve.js';
import { LANES } from './lanes.js';
import type { Meter, Sliced } from './meter.js';
import { findRegions } from './regions.js';
import { sweep } from './sweep.js';

// The widest sweep's width × moves × regions × colours: some seconds, and some tens of megabytes.
const MOST_WORK = 2e9;
// Each sweep's share of that. Most proofs need only the first.
const SHARES = [1 / 73, 8 / 73, 64 / 73];
// A hint's moves ahead × regions. Up to about 28×28 it sees to the end.
const HINT_WORK = 30_000;

/** Sweeps once, narrowly; then for `'optimal'` ever wider, until the best solution is proved. */
export function* search(
  board: FloodItBoard,
  effort: 'hint' | 'quick' | 'optimal',
  meter: Meter,
): Sliced<FloodItSolution> {
  const regions = yield* findRegions(board, meter);
  const shares = effort === 'optimal' ? SHARES : [];
  const horizon = effort === 'hint' ? HINT_WORK / regions.count : Infinity;
  const first = { width: LANES, toBeat: Infinity, horizon, share: shares.length ? 0 : 1 };
  let { moves = [], floor } = yield* sweep(regions, first, meter);

  const widest = MOST_WORK / (moves.length * regions.count * board.colors);
  for (const share of shares) {
    const width = widest * share;
    if (moves.length <= floor || width <= LANES) continue;
    const wider = { width, toBeat: moves.length, horizon, share };
    ({ moves = moves, floor } = yield* sweep(regions, wider, meter));
  }
  return { moves, optimal: moves.length <= floor };
}
