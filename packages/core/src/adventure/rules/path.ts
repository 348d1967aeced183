import type { AdventureDirection } from '../types.js';
import { isClosed, type State } from './state.js';

const NORTH_AND_SOUTH_FIRST = ['north', 'south', 'west', 'east'] as const;

/** A shortest walk to a cell through those that are `open`, or `undefined` if there is none. The last may be closed. */
export function pathTo(
  state: State,
  goal: number,
  open = (cell: number): boolean => !isClosed(state, cell),
): AdventureDirection[] | undefined {
  const { grid } = state.world;
  const steps = grid.stepsFrom(goal, open);
  const path: AdventureDirection[] = [];
  for (let cell = state.cell; cell !== goal;) {
    const nearer = (steps.get(cell) ?? 0) - 1;
    const from = cell;
    const way = NORTH_AND_SOUTH_FIRST.find(
      (one) => steps.get(grid.neighbour(from, one) ?? -1) === nearer,
    );
    if (!way) return undefined;
    path.push(way);
    cell = grid.neighbour(from, way) ?? goal;
  }
  return path;
}
