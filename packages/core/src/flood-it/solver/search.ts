// The solver sees a board as a graph of one-colour regions. A region is near when it is held, or is
// next to one that is. One breadth-first sweep does everything, keeping only so many positions after
// each move. Par is one sweep of width 32. A proof sweeps again, each time eight times as wide,
// until a sweep drops nothing that could beat the best solution.
//
// Puchert's lower bound ranks positions and cuts the hopeless, and ties go to the one that best
// reaches the far regions. A move that wipes out a colour is played without trying others. A sieve
// drops a position when another, after as many moves, is at least as good.
import { createHeldSieve } from './held-sieve.js';
import { LANES } from './lanes.js';
import type { Meter, Sliced } from './meter.js';
import { createNearSieve } from './near-sieve.js';
import type { Regions } from './regions.js';
import { sweep } from './sweep.js';

/** What is known of the shortest solution. */
export interface Known {
  /** The shortest found. */
  readonly moves: number[];
  /** None has fewer moves than this. */
  readonly floor: number;
}

export const isProved = ({ moves, floor }: Known): boolean => moves.length <= floor;

/** The narrow sweep that gives par. */
export function* findFirst(regions: Regions, share: number, meter: Meter): Sliced<Known> {
  const limits = { createSieve: createHeldSieve, width: LANES, share };
  const { moves = [], floor } = yield* sweep(regions, limits, meter);
  return { moves, floor: Math.min(floor, moves.length) };
}

/** Sweeps at each width in turn for a shorter solution, until the best is proved. */
export function* improve(
  regions: Regions,
  known: Known,
  widths: readonly number[],
  meter: Meter,
  onShorter?: (known: Known) => void,
): Sliced<Known> {
  const totalWidth = widths.reduce((sum, width) => sum + width, 0);
  for (const width of widths) {
    if (isProved(known)) break;
    const toBeat = known.moves.length;
    const limits = { createSieve: createNearSieve, width, toBeat, share: width / totalWidth };
    const { moves = known.moves, floor } = yield* sweep(regions, limits, meter);
    known = { moves, floor: Math.max(known.floor, Math.min(floor, moves.length)) };
    if (moves.length < toBeat) onShorter?.(known);
  }
  return known;
}
