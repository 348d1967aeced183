import { at, include, tally, union, type Lanes } from './lanes.js';
import type { Batch } from './layer.js';
import { lacking, spread, type RegionList, type Regions } from './regions.js';

/** Adds to each lane's tally the moves that it needs at least. It plays on, and so spoils, `batch`. */
export type Bound = (batch: Batch, open: RegionList, moves: Float64Array) => void;

/**
 * Aaron Puchert's lower bound plays an easier game: wipe out a colour when one move can, and
 * otherwise absorb all neighbours at once. That is one move for each colour, plus the latter kind.
 */
export function createBound(regions: Regions): Bound {
  const { count, colorOf, byColor } = regions;
  const present = new Int32Array(byColor.length);
  const wiped = new Int32Array(byColor.length);
  // The regions that some lane has yet to absorb, and those that the round absorbed, and where.
  const left = new Int32Array(count);
  const gained = new Int32Array(count);
  const gains = new Int32Array(count);

  /** Moves to `wiped` the lanes in which all of a colour is near. */
  function wipeOut({ near }: Batch): void {
    for (let color = 0; color < present.length; color++) {
      const remaining = lacking(regions, near, color, at(present, color));
      wiped[color] = at(present, color) & ~remaining;
      present[color] = remaining;
    }
  }

  /** Plays one round on the first `size` regions of `left`. Returns how many are left after it. */
  function absorb({ held, near }: Batch, size: number, playing: Lanes, takingAll: Lanes): number {
    let kept = 0;
    let found = 0;
    for (let i = 0; i < size; i++) {
      const region = at(left, i);
      const unheld = playing & ~at(held, region);
      const gain = unheld & at(near, region) & (takingAll | at(wiped, at(colorOf, region)));
      include(held, region, gain);
      // Each entry is written, then kept or not by a count, which spares the processor a guess.
      gained[found] = region;
      gains[found] = gain;
      found += +(gain !== 0);
      left[kept] = region;
      kept += +(gain !== unheld);
    }
    for (let i = 0; i < found; i++) spread(regions, near, at(gained, i), at(gains, i));
    return kept;
  }

  return (batch, open, moves) => {
    for (let color = 0; color < present.length; color++) {
      present[color] = lacking(regions, batch.held, color, batch.lanes);
      tally(moves, at(present, color), 1);
    }
    left.set(open);
    let size = open.length;
    for (;;) {
      wipeOut(batch);
      const playing = union(present);
      if (!playing) return;
      const takingAll = playing & ~union(wiped);
      tally(moves, takingAll, 1);
      size = absorb(batch, size, playing, takingAll);
    }
  };
}
