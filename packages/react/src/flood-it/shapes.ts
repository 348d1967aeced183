import type { FloodItBoard } from '@games/core/flood-it';

type Picker = (cell: number) => boolean;

/** Each colour's mark, as lines from the centre of a cell that is 20 units wide. */
export const MARKS = [
  'm-4 0a4 4 0 108 0 4 4 0 10-8 0', // ring
  'm-4 0h8m-4-4v8', // plus
  'm0-4l4.5 7.5h-9z', // triangle
  'm-4 0h8', // dash
  'm-3.5-3.5l7 7m0-7l-7 7', // cross
  'm-3.5-3.5h7v7h-7z', // square
  'm-2.5-4v8m5-8v8', // two bars
  'm-4.5-2l4.5 5 4.5-5', // chevron
  'm0-5l4 5-4 5-4-5z', // diamond
  'm-3 4l6-8', // slash
];

/** A path that fills the picked cells, with one rectangle for each run of them in a row. */
export function fill({ width, height }: FloodItBoard, isPicked: Picker): string {
  let path = '';
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && isPicked(y * width + x)) x++;
      if (x > start) path += `M${start} ${y}H${x}v1H${start}z`;
    }
  }
  return path;
}

/** A path along each side that parts a picked cell from one that is not. */
export function outline({ width, cells }: FloodItBoard, isPicked: Picker): string {
  let path = '';
  for (let cell = 0; cell < cells.length; cell++) {
    const x = cell % width;
    const y = (cell - x) / width;
    const isInside = isPicked(cell);
    if (x && isInside !== isPicked(cell - 1)) path += `M${x} ${y}v1`;
    if (y && isInside !== isPicked(cell - width)) path += `M${x} ${y}h1`;
  }
  return path;
}

/** A path of one colour's mark on each of these cells, at 20 units a cell. */
export function stamp({ width }: FloodItBoard, color: number, cells: readonly number[]): string {
  return cells
    .map((cell) => `M${(cell % width) * 20 + 10} ${Math.floor(cell / width) * 20 + 10}`)
    .map((centre) => centre + (MARKS[color] as string))
    .join('');
}
