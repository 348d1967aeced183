import { at, include, tally, type Lanes } from './lanes.js';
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
  const left = new Int32Array(count);
  const gains = new Int32Array(count);
  const gained = new Int32Array(count);

  return ({ lanes, held, near }, open, moves) => {
    for (let color = 0; color < present.length; color++) {
      tally(moves, (present[color] = lacking(regions, held, color, lanes)), 1);
    }
    left.set(open);
    for (let size = open.length; ;) {
      let playing: Lanes = 0;
      let wiping: Lanes = 0;
      for (let color = 0; color < present.length; color++) {
        const remaining = lacking(regions, near, color, at(present, color));
        wiping |= wiped[color] = at(present, color) & ~remaining;
        playing |= present[color] = remaining;
      }
      if (!playing) return;
      const takingAll = playing & ~wiping;
      tally(moves, takingAll, 1);

      // Each entry is written, then kept or not by a count, which spares the processor a guess.
      let kept = 0;
      let found = 0;
      for (let i = 0; i < size; i++) {
        const region = at(left, i);
        const unheld = playing & ~at(held, region);
        const gain = unheld & at(near, region) & (takingAll | at(wiped, at(colorOf, region)));
        include(held, region, gain);
        gains[found] = gain;
        left[kept] = gained[found] = region;
        found += +(gain !== 0);
        kept += +(gain !== unheld);
      }
      size = kept;
      while (found--) spread(regions, near, at(gained, found), at(gains, found));
    }
  };
}
