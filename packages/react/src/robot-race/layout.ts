import type { RobotSquare } from '@games/core/robot-race';

/** The grid's side, in the units of the layers that scale with it. */
export const SIDE = 320;
/** The side of a square, in the units that the robots and the flag are drawn in. */
const SQUARE = 40;

/** Whether a small board of this size must leave out some figures, for the rest to be legible. */
export const isFine = (size: number): boolean => size > 9;

/** The middle of a square. The grid's top left corner is (0,0). */
export function middleOf({ x, y }: RobotSquare, size: number): [number, number] {
  return [((x - 0.5) * SIDE) / size, ((size - y + 0.5) * SIDE) / size];
}

/** The transform that puts a drawing on a square. */
export function onSquare(square: RobotSquare, size: number): string {
  return `translate(${middleOf(square, size).join()}) scale(${SIDE / size / SQUARE})`;
}

/** The middle of a square in percent. Words are placed so, to stay legible on a small grid. */
export function inPercent({ x, y }: RobotSquare, size: number): { x: string; y: string } {
  return { x: `${((x - 0.5) * 100) / size}%`, y: `${((size - y + 0.5) * 100) / size}%` };
}
