import { LANES } from './lanes.js';
import type { Regions } from './regions.js';

/** The most work of an `'optimal'` search, in width × moves × regions × colours: some seconds. */
export const OPTIMAL_WORK = 1.4e9;
/** The most memory of an `'exhaustive'` search, in bytes. */
export const EXHAUSTIVE_BYTES = 2 ** 30;

// Each sweep is this many times as wide as the last, so that those which fail waste little.
const GROWTH = 8;

/** Three sweeps, of 1, 8 and 64 parts, that share the work. Most proofs need only the first. */
export function widthsForWork({ count, byColor }: Regions, moves: number, work: number): number[] {
  const parts = [1, GROWTH, GROWTH ** 2];
  const allParts = parts.reduce((sum, part) => sum + part);
  const partWidth = work / (moves * count * byColor.length * allParts);
  return parts.map((part) => part * partWidth).filter((width) => width > LANES);
}

/** What a sweep keeps for each position of its width, when every layer is full. */
function bytesPerPosition({ count, byColor }: Regions, moves: number): number {
  // A table is 4 bytes a region, and the objects around it. A batch has three.
  const table = 4 * count + 350;
  // An entry of a plain array takes 8 bytes, and half as much again is room to grow.
  const step = 12;
  const layer = (3 * table) / LANES + step;
  // A leaf of the sieve's tree has one table, and starts out about half full.
  const tree = table / (LANES / 2);
  const ranking = step * byColor.length;
  const trail = 4 * moves;
  return 2 * layer + tree + ranking + trail;
}

/** Ever wider sweeps, up to the widest that fits in so many bytes. */
export function widthsForMemory(regions: Regions, moves: number, bytes: number): number[] {
  const widths = [];
  const widest = bytes / bytesPerPosition(regions, moves);
  for (let width = widest; width > 2 * LANES; width /= GROWTH) widths.unshift(width);
  return widths;
}
