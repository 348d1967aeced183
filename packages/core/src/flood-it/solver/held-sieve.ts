import { ALL, at, bit } from './lanes.js';
import { emptyBatch, type Batch, type Layer, type Sieve } from './layer.js';
import { spread, type RegionList, type Regions } from './regions.js';

// Comparing with every batch of a wide layer would cost more than it saves.
const RIVAL_BATCHES = 64;

/**
 * Drops a position when another holds all that it does, and so can do no worse. That drops repeats,
 * the worse order of two moves, and more. Par comes from this sieve, so its choices may never change.
 */
export function createHeldSieve(regions: Regions): Sieve {
  const { count, colorOf } = regions;
  const list = new Int32Array(count);

  function listAfter({ held, near, reached }: Batch, lane: number, color: number): number {
    // Each entry is written, then kept or not by a count, which spares the processor a guess.
    let size = 0;
    for (let i = 0; i < reached.length; i++) {
      const region = at(reached, i);
      const absorbed = bit(near, region, lane) & +(colorOf[region] === color);
      list[size] = region;
      size += bit(held, region, lane) | absorbed;
    }
    return size;
  }

  function passes({ batches }: Layer, size: number): boolean {
    const oldest = Math.max(0, batches.length - RIVAL_BATCHES);
    for (let index = batches.length - 1; index >= oldest; index--) {
      const rivals = (batches[index] as Batch).held;
      let asGood = ALL;
      for (let i = 0; asGood && i < size; i++) asGood &= at(rivals, at(list, i));
      if (asGood) return false;
    }
    return true;
  }

  function complete({ held, near }: Batch, open: RegionList): void {
    for (let i = 0; i < open.length; i++) {
      const region = at(open, i);
      if (held[region]) spread(regions, near, region, at(held, region));
    }
  }

  return { common: emptyBatch(count), table: 'held', list, listAfter, passes, complete };
}
