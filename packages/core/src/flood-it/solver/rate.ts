import { createBound } from './bound.js';
import { at, exclude, firstLane, include, LANES, tally, type Lanes } from './lanes.js';
import { copyBatch, type Batch } from './layer.js';
import { lacking, type RegionList, type Regions } from './regions.js';
import type { Worths } from './worths.js';

// With more regions open than this, the bound is slow, and too weak to tell moves apart.
const MOST_BOUNDED = 400;
// What is within reach says more about the moves to come than what is held.
const NEAR_FACTOR = 3;

/** Gets a move, the moves that must follow it at least, and where it leads, from 0 to below 1. */
type Report = (lane: number, color: number, needs: number, promise: number) => void;

/** Rates each move worth trying in the positions of a batch. */
type Rate = (batch: Batch, open: RegionList, worths: Worths, report: Report) => void;

export function createRate(regions: Regions, common: Batch): Rate {
  const { colorOf, byColor, links, firstLink } = regions;
  const bound = createBound(regions);
  const after = copyBatch(common);
  const untried = new Int32Array(byColor.length);
  const chosen = new Int32Array(byColor.length);
  const scoresBefore = new Float64Array(LANES);
  const scores = new Float64Array(LANES);
  const needs = new Float64Array(LANES);

  /** Fills in `untried` and `scoresBefore`. */
  function survey({ lanes, held, near, reached }: Batch, worth: Int32Array): void {
    scoresBefore.fill(0);
    for (let i = 0; i < reached.length; i++) {
      const region = at(reached, i);
      include(untried, at(colorOf, region), lanes & at(near, region) & ~at(held, region));
      tally(scoresBefore, at(held, region), at(worth, region));
      tally(scoresBefore, lanes & at(near, region), NEAR_FACTOR * at(worth, region));
    }
    // To wipe out a colour is never wrong, so where that can be done nothing else is tried.
    untried.forEach((playable, color) => {
      const wiping = playable & ~lacking(regions, near, color, playable);
      for (let other = 0; other < untried.length; other++) exclude(untried, other, wiping);
      include(untried, color, wiping);
    });
  }

  /** Moves each lane's first untried colour to `chosen`. Returns the lanes that had one. */
  function choose(): Lanes {
    let lanes = 0;
    for (let color = 0; color < chosen.length; color++) {
      chosen[color] = at(untried, color) & ~lanes;
      lanes |= at(chosen, color);
      exclude(untried, color, at(chosen, color));
    }
    return lanes;
  }

  /** Plays the chosen colours, into `after` and `scores`. */
  function play(before: Batch, worth: Int32Array): void {
    const { reached } = before;
    const { held, near } = after;
    held.set(before.held);
    near.set(before.near);
    scores.set(scoresBefore);
    for (let i = 0; i < reached.length; i++) {
      const region = at(reached, i);
      const gain = at(chosen, at(colorOf, region)) & at(near, region) & ~at(held, region);
      if (!gain) continue;
      include(held, region, gain);
      tally(scores, gain, at(worth, region));
      for (let link = at(firstLink, region); link < at(firstLink, region + 1); link++) {
        const next = at(links, link);
        tally(scores, gain & ~at(near, next), NEAR_FACTOR * at(worth, next));
        include(near, next, gain);
      }
    }
  }

  return (batch, open, { worth, total }, report) => {
    survey(batch, worth);
    for (after.lanes = choose(); after.lanes; after.lanes = choose()) {
      play(batch, worth);
      needs.fill(0);
      if (open.length <= MOST_BOUNDED) bound(after, open, needs);
      for (let color = 0; color < chosen.length; color++) {
        for (let lanes = at(chosen, color); lanes; lanes &= lanes - 1) {
          const lane = firstLane(lanes);
          const promise = (scores[lane] as number) / ((1 + NEAR_FACTOR) * total + 1);
          report(lane, color, needs[lane] as number, promise);
        }
      }
    }
  };
}
