/**
 * The solver works on 32 positions at once, each in its own lane: one bit of an integer.
 * A `Lanes` value says in which of them something is true, so one `&` or `|` serves all 32.
 */
export type Lanes = number;

/** A `Lanes` value for each region, or for each colour. */
export type LaneTable = Int32Array;

export const LANES = 32;
export const ALL: Lanes = -1;

/** Reads an entry that is known to exist. */
export function at(table: Int32Array, index: number): number {
  return table[index] as number;
}

/** 1 if an entry is true in the lane of this number, and otherwise 0. */
export function bit(table: LaneTable, index: number, lane: number): number {
  return (at(table, index) >> lane) & 1;
}

export function include(table: LaneTable, index: number, lanes: Lanes): void {
  (table[index] as Lanes) |= lanes;
}

export function exclude(table: LaneTable, index: number, lanes: Lanes): void {
  (table[index] as Lanes) &= ~lanes;
}

/** The lanes in which any entry is true. */
export function union(table: LaneTable): Lanes {
  let lanes = 0;
  for (let index = 0; index < table.length; index++) lanes |= at(table, index);
  return lanes;
}

export function countLanes(lanes: Lanes): number {
  let count = 0;
  for (; lanes; lanes &= lanes - 1) count++;
  return count;
}

/** The number of the lowest of some lanes. */
export function firstLane(lanes: Lanes): number {
  return 31 - Math.clz32(lanes & -lanes);
}

/** Adds `amount` to the tally of each of the lanes. */
export function tally(tallies: Float64Array, lanes: Lanes, amount: number): void {
  for (; lanes; lanes &= lanes - 1) (tallies[firstLane(lanes)] as number) += amount;
}
