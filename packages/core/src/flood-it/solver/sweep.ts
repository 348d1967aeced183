import { firstLane, LANES } from './lanes.js';
import {
  addPosition,
  colorOfStep,
  copyBatch,
  makeStep,
  positionOf,
  settle,
  type Batch,
  type Layer,
  type Sieve,
  type Step,
} from './layer.js';
import type { Meter, Sliced } from './meter.js';
import { createRanking, type Ranking } from './ranking.js';
import { createRate } from './rate.js';
import { select, spread, type RegionList, type Regions } from './regions.js';
import { weigh } from './worths.js';

/** How one sweep goes. */
export interface Sweep {
  readonly createSieve: (regions: Regions, meter: Meter) => Sieve;
  /** The most positions to keep after each move. */
  readonly width: number;
  /** Only solutions of fewer moves are wanted. */
  readonly toBeat?: number;
  /** After this many moves, the best opening is taken for a solution. */
  readonly horizon?: number;
  /** This sweep's share of the whole search. */
  readonly share?: number;
}

/** What a sweep found. */
export interface Findings {
  /** A solution that beats `toBeat`, if it met one. */
  readonly moves?: number[];
  /** No solution that the sweep passed over has fewer moves than this. */
  readonly floor: number;
}

/** Follows the steps back from a position of the last layer. */
function movesTo(position: number, trail: Int32Array[]): number[] {
  const moves = [];
  for (const steps of trail.reverse()) {
    const step = steps[position] as Step;
    moves.unshift(colorOfStep(step));
    position = positionOf(step);
  }
  return moves;
}

function firstLayer(regions: Regions, { common }: Sieve): Layer {
  const start = copyBatch(common);
  start.lanes = 1;
  start.held[0] = 1;
  start.near[0] = 1;
  spread(regions, start.near, 0, 1);
  return { batches: [start], steps: [] };
}

/**
 * Searches breadth first, keeping only the most promising positions after each move. When narrow
 * it is a beam search; when so wide that nothing of promise is dropped, it is a proof.
 */
export function* sweep(regions: Regions, limits: Sweep, meter: Meter): Sliced<Findings> {
  const { count } = regions;
  const { width, toBeat = Infinity, horizon = Infinity, share = 0 } = limits;
  const sieve = limits.createSieve(regions, meter);
  const rate = createRate(regions, sieve.common);
  const shareBefore = meter.share;
  const trail: Int32Array[] = [];
  // What all positions hold is set aside, so the work is on the edge of a large board's flood.
  let open: RegionList = new Int32Array(count).map((_, index) => count - 1 - index);
  let layer = firstLayer(regions, sieve);
  let floor = toBeat;

  /** Ranks the steps that could beat `toBeat`. Stops at a flooded position, and returns it. */
  function* rankSteps(depth: number, ranking: Ranking): Sliced<number | undefined> {
    const worths = weigh(regions, sieve.common.held);
    for (const [index, batch] of layer.batches.entries()) {
      batch.reached = select(open, (region) => batch.near[region]);
      // Only a position that has flooded the board has no move to rate.
      let flooded = batch.lanes;
      rate(batch, open, worths, (lane, color, needs, promise) => {
        flooded &= ~(1 << lane);
        if (depth + needs >= toBeat) return;
        ranking.add(makeStep(index * LANES + lane, color), needs, promise);
      });
      if (flooded) return index * LANES + firstLane(flooded);
      if (meter.spend(open.length * 100)) yield;
    }
    return undefined;
  }

  /** Takes the best steps until the layer is full. Returns the moves that the rest need at least. */
  function* fill(next: Layer, ranking: Ranking): Sliced<number> {
    for (const grade of ranking.grades()) {
      for (const step of ranking.stepsOf(grade)) {
        if (next.steps.length >= width) return ranking.needsOf(grade);
        const position = positionOf(step);
        const batch = layer.batches[Math.floor(position / LANES)] as Batch;
        const size = sieve.listAfter(batch, position % LANES, colorOfStep(step));
        if (sieve.passes(next, size)) addPosition(next, step, sieve, size);
        if (meter.spend(open.length + 200)) yield;
      }
    }
    return Infinity;
  }

  function* moveTo(next: Layer): Sliced<void> {
    layer = next;
    trail.push(new Int32Array(next.steps));
    for (const batch of next.batches) {
      sieve.complete(batch, open);
      if (meter.spend(open.length * 4)) yield;
    }
  }

  for (let depth = 1; layer.batches.length; depth++) {
    if (depth > horizon) return { moves: movesTo(0, trail), floor: 0 };
    open = settle(regions, layer, sieve.common, open);
    meter.share = shareBefore + share * Math.max(depth / toBeat, 1 - open.length / count);

    const ranking = createRanking(width);
    const flooded = yield* rankSteps(depth, ranking);
    if (flooded !== undefined) return { moves: movesTo(flooded, trail), floor };

    const next: Layer = { batches: [], steps: [] };
    const droppedNeeds = yield* fill(next, ranking);
    floor = Math.min(floor, depth + droppedNeeds);
    yield* moveTo(next);
  }
  return { floor };
}
