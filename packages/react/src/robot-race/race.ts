import type { Formatter, HistoryEntry } from '@games/core/engine';
import {
  robotRaceLabels,
  type Robot,
  type robotRace,
  type RobotRaceView,
  type RobotTurn,
} from '@games/core/robot-race';
import type { Screen } from '../kit/screen.js';

export type Race = Screen<typeof robotRace, typeof robotRaceLabels>;
export type Wording = Formatter<typeof robotRaceLabels>;
export type Pair<Item> = readonly [Item, Item];

export const BOTH = [0, 1] as const;
export const ORDINALS = ['first', 'second'] as const;
/** Clockwise, as they lie on the grid. */
export const FACINGS = ['up', 'diagonal', 'right'] as const;

export const isPlayer = ({ driver }: Robot): boolean => driver === 'player';

export const isPlayersTurn = ({ status, robots, turn }: RobotRaceView): boolean =>
  status === 'playing' && isPlayer(robots[turn]);

export const isPlayerRacing = ({ robots }: RobotRaceView): boolean =>
  robots.some((robot) => isPlayer(robot) && !robot.home);

export const turnOf = ({ events }: HistoryEntry<typeof robotRace>): RobotTurn =>
  events[0] as RobotTurn;

/** The same view or event, with the wording table's name for any robot that nobody named. */
export function named<Part extends { robots: Pair<Robot> }>(
  part: Part,
  { options, t }: Race,
): Part {
  const robots = BOTH.map((index) => {
    const robot = part.robots[index];
    const label = `${ORDINALS[index]}Name` as const;
    const isUnnamed = !options.robots?.[index]?.name && robot.name === robotRaceLabels[label];
    return isUnnamed ? { ...robot, name: t(label) } : robot;
  });
  return { ...part, robots };
}
