import type { AdventureDirection, AdventurePosition } from '../types.js';
import type { StoryMap } from './types.js';

export const directions = ['north', 'east', 'south', 'west'] as const;

/** The shape of a map. A cell is `y * width + x`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The cells that hold a place. */
  readonly cells: readonly number[];
  positionOf(cell: number): AdventurePosition;
  cellAt(position: AdventurePosition): number;
  /** The cell one step away, or `undefined` where there is no place. */
  neighbour(cell: number, direction: AdventureDirection): number | undefined;
  exitsOf(cell: number): AdventureDirection[];
  /** The steps from a cell to each that it leads to, entering only those that are `open`. */
  stepsFrom(cell: number, open?: (cell: number) => boolean): Map<number, number>;
  /** The steps between two cells, were every place open. */
  distance(from: number, to: number): number;
  /** The first of the nearest of `cells`, or `undefined` if there are none. */
  nearest(from: number, cells: readonly number[]): number | undefined;
  /** The name of a cell on the map, such as `C2`. */
  squareOf(cell: number): string;
}

export const columnName = (x: number): string => 'ABCDEFGHI'.charAt(x);

export function gridOf({ rows, ...size }: StoryMap): Grid {
  const height = rows?.length ?? size.height ?? 0;
  const width = rows ? Math.max(...rows.map(({ length }) => length)) : (size.width ?? 0);
  const positionOf = (cell: number): AdventurePosition => ({
    x: cell % width,
    y: Math.floor(cell / width),
  });
  const cellAt = ({ x, y }: AdventurePosition): number => y * width + x;
  const hasPlace = ({ x, y }: AdventurePosition): boolean =>
    rows ? Boolean(rows[y]?.[x]) : x >= 0 && x < width && y >= 0 && y < height;

  const squares = Array.from({ length: width * height }, (_, cell) => cell);
  const beside = (cell: number, east: number, south: number): number | undefined => {
    const { x, y } = positionOf(cell);
    const next = { x: x + east, y: y + south };
    return hasPlace(next) ? cellAt(next) : undefined;
  };
  const ways = squares.map((cell) => ({
    north: beside(cell, 0, -1),
    east: beside(cell, 1, 0),
    south: beside(cell, 0, 1),
    west: beside(cell, -1, 0),
  }));
  const neighbour: Grid['neighbour'] = (cell, direction) => ways[cell]?.[direction];
  const around = squares.map((cell) => directions.flatMap((way) => neighbour(cell, way) ?? []));

  function stepsFrom(from: number, open?: (cell: number) => boolean): Map<number, number> {
    const steps = new Map([[from, 0]]);
    for (const [cell, count] of steps) {
      for (const next of around[cell] ?? []) {
        if (!steps.has(next) && (!open || open(next))) steps.set(next, count + 1);
      }
    }
    return steps;
  }

  const measured: Map<number, number>[] = [];
  const distance = (from: number, to: number): number =>
    (measured[from] ??= stepsFrom(from)).get(to) ?? Infinity;

  return {
    width,
    height,
    cells: squares.filter((cell) => hasPlace(positionOf(cell))),
    positionOf,
    cellAt,
    neighbour,
    exitsOf: (cell) => directions.filter((way) => neighbour(cell, way) !== undefined),
    stepsFrom,
    distance,
    nearest: (from, cells) => [...cells].sort((a, b) => distance(from, a) - distance(from, b))[0],
    squareOf: (cell) => `${columnName(positionOf(cell).x)}${positionOf(cell).y + 1}`,
  };
}
