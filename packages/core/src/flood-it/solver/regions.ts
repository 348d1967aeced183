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
  for (let i = 0; i < list.length; i++) {
    if (!keep(at(list, i))) continue;
    kept[size] = at(list, i);
    size++;
  }
  return kept.subarray(0, size);
}

export function* findRegions(board: FloodItBoard, meter: Meter): Sliced<Regions> {
  const { cells, colors } = board;
  const regionOf = new Int32Array(cells.length).fill(-1);
  const members: number[][] = [];

  /** Numbers the region of a cell that has none yet. */
  function addRegion(first: number): void {
    const region = members.length;
    const joined = [first];
    members.push(joined);
    regionOf[first] = region;
    for (const cell of joined) {
      forEachNeighbor(board, cell, (neighbor) => {
        if (cells[neighbor] !== cells[first] || at(regionOf, neighbor) >= 0) return;
        regionOf[neighbor] = region;
        joined.push(neighbor);
      });
    }
  }

  const colorOf = new Int32Array(cells.length);
  const byColor = Array.from({ length: colors }, (): number[] => []);
  const firstLink = [0];
  const links = [];
  addRegion(0);
  for (const [region, joined] of members.entries()) {
    const neighbors = new Set<number>();
    for (const cell of joined) {
      colorOf[region] = cells[cell] as number;
      forEachNeighbor(board, cell, (neighbor) => {
        if (at(regionOf, neighbor) < 0) addRegion(neighbor);
        neighbors.add(at(regionOf, neighbor));
      });
    }
    byColor[at(colorOf, region)]?.push(region);
    neighbors.delete(region);
    links.push(...neighbors);
    firstLink.push(links.length);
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
