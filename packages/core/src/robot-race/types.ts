import type { SeedOptions } from '../engine/game.js';
import type { RandomState } from '../engine/random.js';

/** Where a robot points. `'diagonal'` is up and right at once. */
export type RobotFacing = 'up' | 'right' | 'diagonal';

/** Who picks a robot's facing: the dice, a player, or the robot itself, as well as can be done. */
export type RobotDriver = 'dice' | 'player' | 'perfect';

/** The first robot or the second. */
export type RobotIndex = 0 | 1;

/** One robot's turn: roll with the facing that it has, or (for a player) steer and then roll. */
export type RobotRaceMove = 'roll' | RobotFacing;

/** How one robot starts. */
export interface RobotOptions {
  /** 1 to 40 characters. By default the first is Artoo and the second Detoo. */
  name?: string | undefined;
  /** Its first facing. By default the first faces up and the second right. */
  facing?: RobotFacing | undefined;
  /** Who steers it. The default is `'dice'`. */
  driver?: RobotDriver | undefined;
}

/** What the dice give for one turn. */
export interface RobotRoll {
  /** How far the robot aims: 1, 2 or 3. */
  readonly steps: number;
  /** The facing that it gets after the turn. */
  readonly facing: RobotFacing;
}

/** The options of a race. */
export interface RobotRaceOptions extends SeedOptions {
  /** The two robots, in the order in which they move. */
  robots?: readonly RobotOptions[] | undefined;
  /** The side of the grid, from 3 to 12. The default is 8. */
  size?: number | undefined;
  /** Rolls to use, one a turn, before the seed's dice. */
  rolls?: readonly RobotRoll[] | undefined;
}

export type Entrant = Pick<Robot, 'name' | 'facing' | 'driver'>;

/** A settled race, as a save holds it. It discloses the dice to come. */
export interface RobotRaceSetup {
  /** The side of the grid. */
  readonly size: number;
  /** The two robots as they start. */
  readonly robots: readonly [Entrant, Entrant];
  /** The rolls that come before the dice. */
  readonly rolls: readonly RobotRoll[];
  /** Where the random generator stands. */
  readonly dice: RandomState;
}

/** A square of the grid, or a place beyond its edge. */
export interface RobotSquare {
  /** The column, from 1 at the left. */
  readonly x: number;
  /** The row, from 1 at the bottom. */
  readonly y: number;
}

/** A robot in the race, and the square where it stands. */
export interface Robot extends RobotSquare {
  /** What it is called. */
  readonly name: string;
  /** Who steers it. */
  readonly driver: RobotDriver;
  /** The facing of its next turn, unless it is steered. */
  readonly facing: RobotFacing;
  /** Its points, which may be below zero. */
  readonly points: number;
  /** Whether it has reached the goal. */
  readonly home: boolean;
}

/** What a player may see of a race. It says nothing of the dice to come. */
export interface RobotRaceView {
  /** `'over'` once both robots are home. */
  readonly status: 'playing' | 'over';
  /** The side of the grid. The goal is the square (size, size). */
  readonly size: number;
  /** The round in play, from 1; after the end, the last one. */
  readonly round: number;
  /** The robot that moves next; after the end, the one that moved last. */
  readonly turn: RobotIndex;
  /** The two robots. */
  readonly robots: readonly [Robot, Robot];
  /** The robot with the larger x+y, or `null` when they are level. */
  readonly ahead: RobotIndex | null;
  /** The robot that got home first, or `null` while neither has. */
  readonly firstHome: RobotIndex | null;
  /** The robot with more points, or `null` when they are tied. */
  readonly mostPoints: RobotIndex | null;
}

/** What comes of aiming at a square. */
export interface RobotLanding {
  /** The robot moves to a free square. It stays if the square is its rival's or off the grid. */
  readonly type: 'moved' | 'bumped' | 'off-grid';
  /** The square aimed at. */
  readonly target: RobotSquare;
  /** The change in the robot's points. */
  readonly points: number;
}

/** A robot's turn: the first event of every move. */
export interface RobotTurn extends RobotLanding {
  /** Whose turn it was. */
  readonly robot: RobotIndex;
  /** Where it stood. */
  readonly from: RobotSquare;
  /** The facing that it used, after any steering. */
  readonly facing: RobotFacing;
  /** What it rolled. */
  readonly steps: number;
  /** The facing that it has now. */
  readonly nextFacing: RobotFacing;
}

/** Something that a move made happen. A move's events come in the order of this list. */
export type RobotRaceEvent =
  | RobotTurn
  | {
      /** A robot reached the goal. */
      readonly type: 'arrived';
      /** Which one. */
      readonly robot: RobotIndex;
    }
  | ({
      /** A round ended, with these standings. */
      readonly type: 'round';
      /** The robots that took a turn in it. */
      readonly raced: readonly RobotIndex[];
    } & Pick<RobotRaceView, 'round' | 'robots' | 'ahead'>)
  | ({
      /** Both robots are home. */
      readonly type: 'over';
      /** The robot that got home first. */
      readonly firstHome: RobotIndex;
    } & Pick<RobotRaceView, 'robots' | 'mostPoints'>);

/** As much of a view as says where a race stands. */
export type Position = Pick<RobotRaceView, 'size' | 'turn' | 'robots' | 'firstHome'>;
