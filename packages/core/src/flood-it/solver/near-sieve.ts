import { createCoverTree } from './cover-tree.js';
import { at, bit, type Lanes, type LaneTable } from './lanes.js';
import { emptyBatch, type Batch, type Layer, type Sieve } from './layer.js';
import type { Meter } from './meter.js';
import { lacking, type RegionList, type Regions } from './regions.js';

// To look at a leaf of the tree takes about as long as to look at this many regions.
const LEAF_WORK = 12;

/**
 * Drops a position when another is near all that it is near, and has wiped out the same colours.
 *
 * That is enough, since what a move brings near depends only on what was near before, and a colour is
 * wiped out by playing it once all of it is near. Which of the near regions are held does not matter.
 * At 16×16 with 8 colours, this leaves about a tenth of the positions that comparing what is held does.
 */
export function createNearSieve(regions: Regions, meter: Meter): Sieve {
  const { count, colorOf, byColor, links, firstLink } = regions;
  const colors = byColor.length;
  // After the regions, `near` has an entry for each colour, which says where it is wiped out.
  const wipedEntry = (color: number): number => count + color;
  const common = emptyBatch(count + colors);
  const list = new Int32Array(count + links.length + colors);
  const absorbed = new Int32Array(count);
  let admitted = createCoverTree(count + colors);
  const due = new Int32Array(colors);

  /** Lists the entries of `near` that are true after a move, but for those in `common`. */
  function listAfter({ held, near, reached }: Batch, lane: number, color: number): number {
    // Each entry is written, then kept or not by a count, which spares the processor a guess.
    let size = 0;
    let found = 0;
    for (let i = 0; i < reached.length; i++) {
      const region = at(reached, i);
      const isNear = bit(near, region, lane);
      list[size] = region;
      size += isNear & ~at(common.near, region);
      absorbed[found] = region;
      found += isNear & ~bit(held, region, lane) & +(colorOf[region] === color);
    }
    for (let i = 0; i < found; i++) size = listNeighbors(at(absorbed, i), near, lane, size);

    const isWiping = !lacking(regions, near, color, 1 << lane);
    for (let each = 0; each < colors; each++) {
      list[size] = wipedEntry(each);
      size += bit(near, wipedEntry(each), lane) | +(isWiping && each === color);
    }
    return size;
  }

  /** Lists those neighbours that were not near. To list one twice does no harm. */
  function listNeighbors(region: number, near: LaneTable, lane: number, size: number): number {
    const end = at(firstLink, region + 1);
    for (let link = at(firstLink, region); link < end; link++) {
      list[size] = at(links, link);
      size += 1 - bit(near, at(links, link), lane);
    }
    return size;
  }

  /** The lanes in which a region and all its neighbours are near, so that it opens nothing more. */
  function spent(near: LaneTable, region: number): Lanes {
    let lanes = at(near, region);
    for (let link = at(firstLink, region); link < at(firstLink, region + 1); link++) {
      lanes &= at(near, at(links, link));
    }
    return lanes;
  }

  function passes({ steps }: Layer, size: number): boolean {
    if (!steps.length) admitted = createCoverTree(count + colors);
    const isAdded = admitted.addUncovered({ list, size });
    meter.spent += admitted.visited * LEAF_WORK;
    return isAdded;
  }

  // A spent region counts as held, since the move that wipes out its colour will take it anyway.
  // Once that move is due, the colour's regions stay unheld until it is played.
  function complete({ lanes, held, near }: Batch, open: RegionList): void {
    for (let color = 0; color < colors; color++) {
      due[color] = ~lacking(regions, near, color, lanes) & ~at(near, wipedEntry(color));
    }
    for (let i = 0; i < open.length; i++) {
      const region = at(open, i);
      if (!near[region]) continue;
      held[region] = lanes & spent(near, region) & ~at(due, at(colorOf, region));
    }
  }

  return { common, table: 'near', list, listAfter, passes, complete };
}
