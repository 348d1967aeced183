import { ALL, at, include, LANES, type Lanes, type LaneTable } from './lanes.js';
import { select, spread, type RegionList, type Regions } from './regions.js';

/** Up to 32 positions, one in each lane. */
export interface Batch {
  /** The lanes in use. */
  lanes: Lanes;
  /** Where each region is held. */
  readonly held: LaneTable;
  /** Where each region is held, or is next to one that is. */
  readonly near: LaneTable;
  /** The open regions that are near in any lane, the farthest first. */
  reached: RegionList;
}

/** The positions after some number of moves. The nth is in lane n % 32 of batch n / 32. */
export interface Layer {
  readonly batches: Batch[];
  /** How each position came about. */
  readonly steps: Step[];
}

/** A position of the layer before, and the colour played in it, as one number. */
export type Step = number;

export const makeStep = (position: number, color: number): Step => (position << 4) | color;
export const positionOf = (step: Step): number => step >> 4;
export const colorOfStep = (step: Step): number => step & 15;

/** Keeps out of a layer each position that one already there is at least as good as. */
export interface Sieve {
  /** What every position of the layer has. New batches start as copies of it. */
  readonly common: Batch;
  /** The table by which it compares positions. */
  readonly table: 'held' | 'near';
  /** The position at hand, as the entries of that table which are true. */
  readonly list: Int32Array;
  /** Fills in `list` for the position after a move, and returns its size. */
  listAfter(batch: Batch, lane: number, color: number): number;
  /** Whether that position is to be added to the layer. */
  passes(layer: Layer, size: number): boolean;
  /** Fills in the other table, once the batch is full. */
  complete(batch: Batch, open: RegionList): void;
}

export function emptyBatch(size: number): Batch {
  const held = new Int32Array(size);
  return { lanes: 0, held, near: held.slice(), reached: new Int32Array() };
}

export function copyBatch({ held, near, reached }: Batch): Batch {
  return { lanes: 0, held: held.slice(), near: near.slice(), reached };
}

/** Gives a step the layer's next lane, with the first `size` entries of `list` true in one table. */
export function addPosition(
  { batches, steps }: Layer,
  step: Step,
  { common, table, list }: Sieve,
  size: number,
): void {
  const lane = 1 << (steps.length % LANES);
  if (lane === 1) batches.push(copyBatch(common));
  const batch = batches[batches.length - 1] as Batch;
  const entries = batch[table];
  batch.lanes |= lane;
  for (let i = 0; i < size; i++) include(entries, at(list, i), lane);
  steps.push(step);
}

/** Adds to `common` what every position holds. Returns the other regions, which are open. */
export function settle(
  regions: Regions,
  { batches }: Layer,
  common: Batch,
  open: RegionList,
): RegionList {
  return select(open, (region) => {
    if (batches.some(({ lanes, held }) => lanes & ~at(held, region))) return true;
    common.held[region] = ALL;
    common.near[region] = ALL;
    spread(regions, common.near, region, ALL);
    return false;
  });
}
