import type { Formatter } from '@games/core/engine';
import type {
  Robot,
  robotRace,
  RobotRaceCommand,
  RobotRaceEvent,
  robotRaceLabels,
  RobotRaceRun,
  RobotRaceView,
  RobotTurn,
} from '@games/core/robot-race';
import type { Session } from '@games/core/session';

export type Run = Session<typeof robotRace, RobotRaceRun, RobotRaceCommand>;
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

/** Whether the player at this screen is to steer. In a room, the turn may be a friend's. */
export const canSteer = ({ view, can }: Run['state']): boolean => can.play && isPlayersTurn(view);

export const turnOf = ({ events }: { events: readonly RobotRaceEvent[] }): RobotTurn =>
  events[0] as RobotTurn;
