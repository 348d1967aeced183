import { firstLane, LANES } from './lanes.js';
import {
  colorOfStep,
  copyBatch,
  createAdmit,
  makeStep,
  positionOf,
  reach,
  settle,
  type Layer,
  type Step,
} from './layer.js';
import type { Meter, Sliced } from './meter.js';
import { createRate } from './rate.js';
import { weigh, type RegionList, type Regions } from './regions.js';

/** The limits of one sweep. */
export interface Sweep {
  /** The most positions to keep after each move. */
  readonly width: number;
  /** Only solutions of fewer moves are wanted. */
  readonly toBeat: number;
  /** After this many moves, the best opening is taken for a solution. */
  readonly horizon: number;
  /** This sweep's share of the whole search. */
  readonly share: number;
}

/** What a sweep found. */
export interface Findings {
  /** A solution that beats `toBeat`, if it met one. */
  readonly moves?: number[];
  /** No solution that the sweep passed over has fewer moves than this. */
  readonly floor: number;
}

function movesTo(position: number, trail: Step[][]): number[] {
  const backward = trail.reverse().map((steps) => {
    const step = steps[position] as Step;
    position = positionOf(step);
    return colorOfStep(step);
  });
  return backward.reverse();
}

/**
 * Searches breadth first, keeping only the most promising positions after each move. When narrow
 * it is a beam search; when so wide that nothing of promise is dropped, it is a proof.
 */
export function* sweep(regions: Regions, limits: Sweep, meter: Meter): Sliced<Findings> {
  const { count } = regions;
  const { width, toBeat, horizon, share } = limits;
  const held = new Int32Array(count);
  let open: RegionList = held.map((_, index) => count - 1 - index);
  // What all positions hold is set aside, so the work is on the edge of a large board's flood.
  const common = { lanes: 0, held, near: held.slice(), reached: open };
  const rate = createRate(regions, common);
  const admit = createAdmit(regions, common);
  // Steps are sorted by grade. A wide sweep has fewer grades, so that its sort stays brief.
  const grades = Math.ceil(2 ** 24 / width);
  const shareBefore = meter.share;
  const trail: Step[][] = [];
  const start = copyBatch(common, 1);
  start.held[0] = 1;
  let layer: Layer = { batches: [start], steps: [] };
  let floor = toBeat;

  for (let depth = 1; layer.batches.length; depth++) {
    if (depth > horizon) return { moves: movesTo(0, trail), floor: 0 };
    open = settle(regions, layer, common, open);
    const worths = weigh(regions, held);
    meter.share = shareBefore + share * Math.max(depth / toBeat, 1 - open.length / count);

    const graded = new Map<number, Step[]>();
    for (const [index, batch] of layer.batches.entries()) {
      reach(regions, batch, common, open);
      // Only a position that has flooded the board has no move to rate.
      let flooded = batch.lanes;
      rate(batch, open, worths, (lane, color, needs, promise) => {
        flooded &= ~(1 << lane);
        if (depth + needs >= toBeat) return;
        const grade = needs * grades - Math.floor(promise * grades);
        const step = makeStep(index * LANES + lane, color);
        if (!graded.get(grade)?.push(step)) graded.set(grade, [step]);
      });
      if (flooded) return { moves: movesTo(index * LANES + firstLane(flooded), trail), floor };
      if (meter.spend(open.length * 100)) yield;
    }

    const next: Layer = { batches: [], steps: [] };
    filling: for (const grade of new Int32Array([...graded.keys()]).sort()) {
      for (const step of graded.get(grade) as Step[]) {
        if (next.steps.length >= width) {
          floor = Math.min(floor, depth + Math.ceil(grade / grades));
          break filling;
        }
        admit(layer, step, next);
        if (meter.spend(open.length + 200)) yield;
      }
    }
    trail.push(next.steps);
    layer = next;
  }
  return { floor };
}
