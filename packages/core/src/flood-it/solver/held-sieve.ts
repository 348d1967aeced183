import { at, bit, include, LANES } from './lanes.js';
import {
  addPosition,
  batchOf,
  colorOfStep,
  emptyBatch,
  isCovered,
  positionOf,
  type Sieve,
} from './layer.js';
import { spread, type Regions } from './regions.js';

/**
 * Drops a position when another holds all that it does, and so can do no worse. That drops repeats,
 * the worse order of two moves, and more. Par comes from this sieve, so its choices may never change.
 */
export function createHeldSieve(regions: Regions): Sieve {
  const { count, colorOf } = regions;
  const common = emptyBatch(count);
  const holdings = new Int32Array(count);

  return {
    common,

    admit(from, step, to) {
      const position = positionOf(step);
      const color = colorOfStep(step);
      const { held, near, reached } = batchOf(from, position);
      const lane = position % LANES;
      // Each entry is written, then kept or not by a count, which spares the processor a guess.
      let size = 0;
      for (let i = 0; i < reached.length; i++) {
        const region = at(reached, i);
        const absorbed = bit(near, region, lane) & +(colorOf[region] === color);
        holdings[size] = region;
        size += bit(held, region, lane) | absorbed;
      }
      if (isCovered(to, 'held', holdings, size)) return;

      const added = addPosition(to, step, common);
      const table = batchOf(to, to.steps.length - 1).held;
      for (let i = 0; i < size; i++) include(table, at(holdings, i), added);
    },

    complete({ held, near }, open) {
      for (let i = 0; i < open.length; i++) {
        const region = at(open, i);
        if (held[region]) spread(regions, near, region, at(held, region));
      }
    },
  };
}
