import { forEachNeighbor } from '../area.js';
import type { FloodItBoard } from '../board.js';
import { at, include, type Lanes, type LaneTable } from './lanes.js';
import type { Meter, Sliced } from './meter.js';

/** A board as a graph of its one-colour regions, numbered outward from the corner's, which is 0. */
export interface Regions {
  readonly count: number;
  readonly colorOf: Int32Array;
  /** The regions of each colour, the farthest first. */
  readonly byColor: readonly (readonly number[])[];
  /** The neighbours of every region, one region after another. */
  readonly links: Int32Array;
  /** Where each region's neighbours start in `links`. */
  readonly firstLink: Int32Array;
}

/** Some regions, the farthest first. */
export type RegionList = Int32Array;

/** Does what `filter` does, which on typed arrays is several times slower. */
export function select(list: RegionList, keep: (region: number) => unknown): RegionList {
  const kept = list.slice();
  let size = 0;
  for (let i = 0; i < list.length; i++) if (keep(at(list, i))) kept[size++] = at(list, i);
  return kept.subarray(0, size);
}

export function* findRegions(board: FloodItBoard, meter: Meter): Sliced<Regions> {
  const { cells, colors } = board;
  const regionOf = new Int32Array(cells.length).fill(-1);
  const members: number[][] = [];

  function claim(first: number): number {
    if (at(regionOf, first) < 0) {
      const region = (regionOf[first] = members.length);
      const joined = [first];
      members.push(joined);
      for (const cell of joined) {
        forEachNeighbor(board, cell, (neighbor) => {
          if (cells[neighbor] !== cells[first] || at(regionOf, neighbor) >= 0) return;
          regionOf[neighbor] = region;
          joined.push(neighbor);
        });
      }
    }
    return at(regionOf, first);
  }

  const colorOf = new Int32Array(cells.length);
  const byColor = Array.from({ length: colors }, (): number[] => []);
  const firstLink = [0];
  const links = [];
  claim(0);
  for (const [region, joined] of members.entries()) {
    const neighbors = new Set<number>();
    for (const cell of joined) {
      colorOf[region] = cells[cell] as number;
      forEachNeighbor(board, cell, (neighbor) => neighbors.add(claim(neighbor)));
    }
    byColor[at(colorOf, region)]?.push(region);
    neighbors.delete(region);
    firstLink.push(links.push(...neighbors));
    if (meter.spend(joined.length * 100)) yield;
  }
  return {
    count: members.length,
    colorOf,
    byColor: byColor.map((ofColor) => ofColor.reverse()),
    links: new Int32Array(links),
    firstLink: new Int32Array(firstLink),
  };
}

/** Marks the neighbours of a region in the given lanes. */
export function spread(regions: Regions, table: LaneTable, region: number, lanes: Lanes): void {
  const { links, firstLink } = regions;
  const end = at(firstLink, region + 1);
  for (let link = at(firstLink, region); link < end; link++) include(table, at(links, link), lanes);
}

/** Those of the lanes in which `table` lacks some region of a colour. */
export function lacking(regions: Regions, table: LaneTable, color: number, lanes: Lanes): Lanes {
  const ofColor = regions.byColor[color] as number[];
  let complete = lanes;
  for (let i = 0; complete && i < ofColor.length; i++) complete &= at(table, ofColor[i] as number);
  return lanes & ~complete;
}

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
  for (let region = 0; region < count; region++) {
    if (held[region]) distances[(queue[size++] = region)] = 0;
  }
  for (let i = 0; size < count; i++) {
    const region = at(queue, i);
    const distance = at(distances, region) + 1;
    const end = at(firstLink, region + 1);
    for (let link = at(firstLink, region); link < end; link++) {
      const next = at(links, link);
      if (at(distances, next) >= 0) continue;
      distances[next] = distance;
      worth[next] = distance * distance;
      total += distance * distance * distance;
      via[next] = region;
      queue[size++] = next;
    }
  }
  while (size--) (worth[at(via, at(queue, size))] as number) += at(worth, at(queue, size));
  return { worth, total };
}
