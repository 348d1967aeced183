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
  /** The open regions that are near in any lane, the farthest first. `reach` finds them. */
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

// Comparing with every batch of a wide layer would cost more than it saves.
const RIVAL_BATCHES = 64;

export function copyBatch({ held, near, reached }: Batch, lanes: Lanes): Batch {
  return { lanes, held: held.slice(), near: near.slice(), reached };
}

/** Fills in what is near the held regions of a batch. */
export function reach(regions: Regions, batch: Batch, common: Batch, open: RegionList): void {
  const { held, near } = batch;
  near.set(common.near);
  for (let i = 0; i < open.length; i++) {
    const region = at(open, i);
    if (held[region]) spread(regions, near, region, at(held, region));
  }
  batch.reached = select(open, (region) => near[region]);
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
    common.held[region] = common.near[region] = ALL;
    spread(regions, common.near, region, ALL);
    return false;
  });
}

/**
 * Adds to a layer the position that a step leads to, unless one that is there already holds all
 * that it does, and so can do no worse. That drops repeats, the worse order of two moves, and more.
 */
type Admit = (from: Layer, step: Step, to: Layer) => void;

export function createAdmit({ count, colorOf }: Regions, common: Batch): Admit {
  const holdings = new Int32Array(count);

  return (from, step, { batches, steps }) => {
    const position = positionOf(step);
    const color = colorOfStep(step);
    const { held, near, reached } = from.batches[position >> 5] as Batch;
    const shift = position % LANES;
    let size = 0;
    for (let i = 0; i < reached.length; i++) {
      const region = (holdings[size] = at(reached, i));
      const absorbed = (at(near, region) >> shift) & +(colorOf[region] === color);
      size += ((at(held, region) >> shift) & 1) | absorbed;
    }

    const oldest = Math.max(0, batches.length - RIVAL_BATCHES);
    for (let index = batches.length - 1; index >= oldest; index--) {
      const rivals = (batches[index] as Batch).held;
      let asGood = ALL;
      for (let i = 0; asGood && i < size; i++) asGood &= at(rivals, at(holdings, i));
      if (asGood) return;
    }

    const batch = (batches[steps.length >> 5] ??= copyBatch(common, 0));
    const lane = 1 << (steps.length % LANES);
    batch.lanes |= lane;
    while (size--) include(batch.held, at(holdings, size), lane);
    steps.push(step);
  };
}
