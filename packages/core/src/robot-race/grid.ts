import { checkInteger } from '../engine/check.js';
import type {
  Position,
  RobotFacing,
  RobotIndex,
  RobotLanding,
  RobotRaceView,
  RobotSquare,
} from './types.js';

// The dice pick from these lists, so their order is part of what a seed deals.
export const FACINGS = ['up', 'right', 'diagonal'] as const;
export const STEPS = [1, 2, 3] as const;

export const checkSize = (size: unknown): number => checkInteger('size', size, 3, 12);

export const rivalOf = (robot: RobotIndex): RobotIndex => (robot ? 0 : 1);

export const worth = ({ x, y }: RobotSquare): number => x + y;

export const isOnGrid = ({ x, y }: RobotSquare, size: number): boolean => x <= size && y <= size;

export function advance({ x, y }: RobotSquare, facing: RobotFacing, steps: number): RobotSquare {
  return { x: facing === 'up' ? x : x + steps, y: facing === 'right' ? y : y + steps };
}

/** What comes of this roll for the robot whose turn it is. */
export function aim(
  { size, turn, robots }: Position,
  facing: RobotFacing,
  steps: number,
): RobotLanding {
  const target = advance(robots[turn], facing, steps);
  const rival = robots[rivalOf(turn)];
  if (!isOnGrid(target, size)) return { type: 'off-grid', target, points: 0 };
  // A robot that is home has left the grid, so the goal is never blocked.
  if (!rival.home && rival.x === target.x && rival.y === target.y) {
    return { type: 'bumped', target, points: -worth(target) };
  }
  return { type: 'moved', target, points: worth(target) };
}

/** What a roll of 1, 2 and 3 would do to the robot whose turn it is, if it took this facing. */
export function raceLandings(view: RobotRaceView, facing: RobotFacing): RobotLanding[] {
  return STEPS.map((steps) => aim(view, facing, steps));
}
