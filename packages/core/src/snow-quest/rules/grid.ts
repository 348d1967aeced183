import type { SnowQuestDirection, SnowQuestPosition } from '../types.js';

export const SIDE = 5;
export const directions = ['north', 'east', 'south', 'west'] as const;

export function positionOf(cell: number): SnowQuestPosition {
  return { x: cell % SIDE, y: Math.floor(cell / SIDE) };
}

export function cellAt({ x, y }: SnowQuestPosition): number {
  return y * SIDE + x;
}

/** The cell one step away, or `undefined` off the map. */
export function neighbour(cell: number, direction: SnowQuestDirection): number | undefined {
  const { x, y } = positionOf(cell);
  if (direction === 'north') return y > 0 ? cell - SIDE : undefined;
  if (direction === 'south') return y < SIDE - 1 ? cell + SIDE : undefined;
  if (direction === 'west') return x > 0 ? cell - 1 : undefined;
  return x < SIDE - 1 ? cell + 1 : undefined;
}

export function exitsOf(cell: number): SnowQuestDirection[] {
  return directions.filter((direction) => neighbour(cell, direction) !== undefined);
}

export function isInner(cell: number): boolean {
  return exitsOf(cell).length === directions.length;
}

export function distance(from: number, to: number): number {
  const a = positionOf(from);
  const b = positionOf(to);
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The first of the nearest of `cells`, or `undefined` if there are none. */
export function nearest(from: number, cells: readonly number[]): number | undefined {
  return [...cells].sort((a, b) => distance(from, a) - distance(from, b))[0];
}

/** The name of a cell on the map, such as `C2`. */
export function squareOf(cell: number): string {
  const { x, y } = positionOf(cell);
  return `${'ABCDE'.charAt(x)}${y + 1}`;
}
