import { at, type LaneTable } from './lanes.js';
import type { Regions } from './regions.js';

/** What each region not yet held is worth, and their sum. */
export interface Worths {
  readonly worth: Int32Array;
  readonly total: number;
}

/**
 * A region is worth the squared distances, from those `held`, of all the regions whose
 * shortest way leads through it. So a search heads for the large and far parts of the board.
 */
export function weigh({ count, links, firstLink }: Regions, held: LaneTable): Worths {
  const worth = new Int32Array(count);
  const distances = new Int32Array(count).fill(-1);
  const via = new Int32Array(count);
  const queue = new Int32Array(count);
  let size = 0;
  let total = 0;

  function visit(region: number, from: number, distance: number): void {
    distances[region] = distance;
    worth[region] = distance * distance;
    total += distance * distance * distance;
    via[region] = from;
    queue[size] = region;
    size++;
  }

  for (let region = 0; region < count; region++) if (held[region]) visit(region, 0, 0);
  for (let i = 0; size < count; i++) {
    const region = at(queue, i);
    const end = at(firstLink, region + 1);
    for (let link = at(firstLink, region); link < end; link++) {
      const next = at(links, link);
      if (at(distances, next) < 0) visit(next, region, at(distances, region) + 1);
    }
  }
  for (let i = count - 1; i >= 0; i--) {
    const region = at(queue, i);
    (worth[at(via, region)] as number) += at(worth, region);
  }
  return { worth, total };
}
