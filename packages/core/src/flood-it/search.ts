import { cornerArea, flood } from './area.js';
import type { FloodItBoard } from './board.js';
import type { FloodItSolution } from './solve.js';

/** A search that pauses after each slice of work, yielding the share done. */
export type Search = Generator<number, FloodItSolution>;

/** Always plays the colour that absorbs most. */
export function* search(board: FloodItBoard, effort: 'hint' | 'quick' | 'optimal'): Search {
  const moves = [];
  let area = cornerArea(board);
  while (area.border.length) {
    const from = area;
    let best = 0;
    for (let color = 0; color < board.colors; color++) {
      const next = flood(board, from, color);
      if (next.size > area.size) [area, best] = [next, color];
    }
    moves.push(best);
    if (effort !== 'hint') yield area.size / board.cells.length;
  }
  return { moves, optimal: moves.length < 2 };
}
