import type { RobotSquare } from '@games/core/robot-race';

/** The grid's side in the board's own units, and the margin that holds its labels. */
export const SIDE = 320;
export const MARGIN = 20;
/** The side of a square, in the units that the robots and the flag are drawn in. */
const SQUARE = 40;

/** The middle of a square. The grid's top left corner is (0,0). */
export function middleOf({ x, y }: RobotSquare, size: number): [number, number] {
  return [((x - 0.5) * SIDE) / size, ((size - y + 0.5) * SIDE) / size];
}

/** The transform that puts a drawing on a square. */
export function onSquare(square: RobotSquare, size: number): string {
  return `translate(${middleOf(square, size).join()}) scale(${SIDE / size / SQUARE})`;
}
