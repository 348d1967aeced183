import { at, bit, include, LANES, type Lanes, type LaneTable } from './lanes.js';
import {
  addPosition,
  batchOf,
  colorOfStep,
  emptyBatch,
  isCovered,
  positionOf,
  type Batch,
  type Sieve,
} from './layer.js';
import { lacking, type Regions } from './regions.js';

/**
 * Drops a position when another is near all that it is near, and has wiped out the same colours.
 *
 * That is enough, since what a move brings near depends only on what was near before, and a colour is
 * wiped out by playing it once all of it is near. Which of the near regions are held does not matter.
 * This leaves about a tenth of the positions that comparing what is held does.
 */
export function createNearSieve(regions: Regions): Sieve {
  const { count, colorOf, byColor, links, firstLink } = regions;
  const colors = byColor.length;
  // After the regions, `near` has an entry for each colour, which says where it is wiped out.
  const wipedEntry = (color: number): number => count + color;
  const common = emptyBatch(count + colors);
  const entries = new Int32Array(count + colors + 1);
  const isListed = new Int32Array(count);
  const due = new Int32Array(colors);

  /** Lists what a move brings near. These tell positions apart soonest, so they come first. */
  function listGains({ held, near, reached }: Batch, lane: number, color: number): number {
    let size = 0;
    for (let i = 0; i < reached.length; i++) {
      const region = at(reached, i);
      if (colorOf[region] !== color) continue;
      if (bit(near, region, lane) === bit(held, region, lane)) continue;
      for (let link = at(firstLink, region); link < at(firstLink, region + 1); link++) {
        const next = at(links, link);
        const isNew = 1 ^ (bit(near, next, lane) | at(isListed, next));
        isListed[next] = at(isListed, next) | isNew;
        entries[size] = next;
        size += isNew;
      }
    }
    for (let i = 0; i < size; i++) isListed[at(entries, i)] = 0;
    return size;
  }

  /** Lists the entries of `near` that are true after a move, but for those in `common`. */
  function listEntries(batch: Batch, lane: number, color: number): number {
    const { near, reached } = batch;
    let size = listGains(batch, lane, color);
    for (let i = 0; i < reached.length; i++) {
      const region = at(reached, i);
      entries[size] = region;
      size += bit(near, region, lane) & ~at(common.near, region);
    }
    const isWiping = !lacking(regions, near, color, 1 << lane);
    for (let each = 0; each < colors; each++) {
      entries[size] = wipedEntry(each);
      size += bit(near, wipedEntry(each), lane) | +(isWiping && each === color);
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

  return {
    common,

    admit(from, step, to) {
      const position = positionOf(step);
      const size = listEntries(batchOf(from, position), position % LANES, colorOfStep(step));
      if (isCovered(to, 'near', entries, size)) return;

      const added = addPosition(to, step, common);
      const table = batchOf(to, to.steps.length - 1).near;
      for (let i = 0; i < size; i++) include(table, at(entries, i), added);
    },

    // A spent region counts as held, since the move that wipes out its colour will take it anyway.
    // Once that move is due, the colour's regions stay unheld until it is played.
    complete({ lanes, held, near }, open) {
      for (let color = 0; color < colors; color++) {
        due[color] = ~lacking(regions, near, color, lanes) & ~at(near, wipedEntry(color));
      }
      for (let i = 0; i < open.length; i++) {
        const region = at(open, i);
        if (!near[region]) continue;
        held[region] = lanes & spent(near, region) & ~at(due, at(colorOf, region));
      }
    },
  };
}
