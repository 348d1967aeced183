import { checkInteger } from '../engine/check.js';
import { advance, checkSize, FACINGS, isOnGrid, rivalOf } from './grid.js';
import { solveRace, squareNumber, type OddsTable } from './odds-table.js';
import type { Position, Robot, RobotFacing, RobotRaceView } from './types.js';

// Saves replay the perfect driver's choices, so neither of these may ever change.
export const TIE = 1e-9;
const PREFERENCE = ['diagonal', 'up', 'right'] as const;

// Ten sizes and three kinds of race bound this at 6 MB; a race at size 8 takes 130 kB.
const tables: OddsTable[] = [];

const steers = ({ driver }: Robot): boolean => driver !== 'dice';

/** The chance to be home first of the robot whose turn it is, if it rolls along `facing`. */
export function chanceWith(
  { size, turn, robots, firstHome }: Position,
  facing: RobotFacing,
): number {
  if (firstHome !== null) return firstHome === turn ? 1 : 0;
  const mover = robots[turn];
  const rival = robots[rivalOf(turn)];
  const steering = robots.filter(steers).length;
  const table = (tables[checkSize(size) * 3 + steering] ??= solveRace(size, steering));
  const squareOf = ({ x, y }: Robot): number =>
    squareNumber({ x: checkInteger('x', x, 1, size), y: checkInteger('y', y, 1, size) }, size);

  const along = FACINGS.indexOf(facing);
  return steers(rival) && !steers(mover)
    ? 1 - table.theirRoll(squareOf(rival), squareOf(mover), along)
    : table.ourRoll(squareOf(mover), squareOf(rival), along, FACINGS.indexOf(rival.facing));
}

const bestChance = (position: Position): number =>
  Math.max(...FACINGS.map((facing) => chanceWith(position, facing)));

/** Whether this facing gives away no chance, for the robot whose turn it is. */
export const isBestFacing = (position: Position, facing: RobotFacing): boolean =>
  bestChance(position) - chanceWith(position, facing) <= TIE;

/** The facing that the perfect driver takes for the robot whose turn it is. */
export function bestFacing(position: Position): RobotFacing {
  const { size, turn, robots } = position;
  const tied = PREFERENCE.filter((facing) => isBestFacing(position, facing));
  // In a decided race all facings tie, and one that leads off the grid would never finish it.
  const onward = tied.find((facing) => isOnGrid(advance(robots[turn], facing, 1), size));
  return onward ?? (tied[0] as RobotFacing);
}

/**
 * Each robot's exact chance to get home first, counting a player as a perfect driver. The first call
 * for a size and kind of race solves it; later calls are look-ups.
 */
export function raceOdds(view: RobotRaceView): [number, number] {
  const mover = view.robots[view.turn];
  const chance = steers(mover) ? bestChance(view) : chanceWith(view, mover.facing);
  return view.turn ? [1 - chance, chance] : [chance, 1 - chance];
}
