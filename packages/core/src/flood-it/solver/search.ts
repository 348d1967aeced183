import { LANES } from './lanes.js';
import type { Meter, Sliced } from './meter.js';
import type { Regions } from './regions.js';
import { sweep } from './sweep.js';

/** What is known of the shortest solution. */
export interface Known {
  /** The shortest found. */
  readonly moves: number[];
  /** None has fewer moves than this. */
  readonly floor: number;
}

/** The widest sweep's width × moves × regions × colours: some seconds, and some tens of megabytes. */
export const OPTIMAL_WORK = 2e9;

// Each sweep is this many times as wide as the last, so that one which fails wastes little.
const GROWTH = 8;
const SWEEP_SIZES = [1, GROWTH, GROWTH ** 2];
const TOTAL_SIZE = SWEEP_SIZES.reduce((sum, size) => sum + size);

export const isProved = ({ moves, floor }: Known): boolean => moves.length <= floor;

/** Sweeps once for a solution shorter than the one known, if any is. */
export function* improve(
  regions: Regions,
  known: Known | undefined,
  { width = LANES, share = 0 },
  meter: Meter,
): Sliced<Known> {
  const toBeat = known?.moves.length ?? Infinity;
  const found = yield* sweep(regions, { width, toBeat, horizon: Infinity, share }, meter);
  const moves = found.moves ?? known?.moves ?? [];
  const floor = Math.min(found.floor, moves.length);
  return { moves, floor: Math.max(floor, known?.floor ?? 0) };
}

/** Sweeps ever wider, until the best solution is proved or the work is spent. */
export function* prove(regions: Regions, known: Known, work: number, meter: Meter): Sliced<Known> {
  const totalWidth = work / (known.moves.length * regions.count * regions.byColor.length);
  for (const size of SWEEP_SIZES) {
    const share = size / TOTAL_SIZE;
    const width = totalWidth * share;
    if (isProved(known) || width <= LANES) continue;
    known = yield* improve(regions, known, { width, share }, meter);
  }
  return known;
}
