import { fieldsOf, type Fields } from './json.js';

const MAX_SIDE = 9;

export type Rows = (string | null)[][];

export interface Square {
  x: number;
  y: number;
}

export const isLaidByHand = (story: Fields): boolean => Array.isArray(fieldsOf(story.map).rows);

/** The map as even rows. A dealt map has its places in the story's order. */
export function rowsOf(story: Fields): Rows {
  const { rows, width } = fieldsOf(story.map);
  const ids = Object.keys(fieldsOf(story.places));
  const side = typeof width === 'number' && width >= 1 ? width : MAX_SIDE;
  const given: unknown[] = Array.isArray(rows)
    ? rows
    : ids.map((_, y) => ids.slice(y * side, (y + 1) * side)).filter(({ length }) => length);
  const lines = given
    .slice(0, MAX_SIDE)
    .map((row): unknown[] => (Array.isArray(row) ? row.slice(0, MAX_SIDE) : []));
  const length = Math.max(1, ...lines.map((row) => row.length));
  return lines.map((row) =>
    Array.from({ length }, (_, x) => (typeof row[x] === 'string' ? (row[x] as string) : null)),
  );
}

const span = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** The rows with a place at a square, which may be just off the map, or at none. Empty edges are trimmed. */
export function withPlace(rows: Rows, id: string, to?: Square): Rows {
  const placed = [
    ...rows.flatMap((row, y) =>
      row.flatMap((place, x) => (place && place !== id ? { place, x, y } : [])),
    ),
    ...(to ? [{ place: id, ...to }] : []),
  ];
  if (!placed.length) return [[null]];
  const along = (axis: keyof Square): number[] => {
    const all = placed.map((square) => square[axis]);
    return span(Math.min(...all), Math.max(...all));
  };
  return along('y').map((y) =>
    along('x').map((x) => placed.find((one) => one.x === x && one.y === y)?.place ?? null),
  );
}

/** The columns or rows to draw: the map's own, and one more on each side while it may grow. */
export const linesOf = (count: number, canGrow: boolean): number[] =>
  canGrow && count < MAX_SIDE ? span(-1, count) : span(0, count - 1);

/** Where a square is, if it touches a place, such as "north of lane". */
export function besideOf(rows: Rows, { x, y }: Square): string | undefined {
  const sides = {
    north: rows[y + 1]?.[x],
    south: rows[y - 1]?.[x],
    west: rows[y]?.[x + 1],
    east: rows[y]?.[x - 1],
  };
  const [side, id] = Object.entries(sides).find(([, place]) => place) ?? [];
  return side && `${side} of ${id}`;
}
