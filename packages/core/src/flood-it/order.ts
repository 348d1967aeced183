import type { Match } from '../engine/match-types.js';
import { cornerArea, flood } from './area.js';
import type { floodIt } from './game.js';

/**
 * For each cell, row by row, the move that took it, counted from 1. A cell held from the start has 0,
 * and one not yet held has -1.
 */
export function floodOrder({ setup, history }: Match<typeof floodIt>): number[] {
  const order = setup.cells.map(() => -1);
  let area = cornerArea(setup);
  for (const cell of area.absorbed) order[cell] = 0;
  for (const [index, { move }] of history.entries()) {
    area = flood(setup, area, move);
    for (const cell of area.absorbed) order[cell] = index + 1;
  }
  return order;
}
