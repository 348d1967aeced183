'use client';

import type {
  robotRace,
  RobotFacing,
  RobotRaceCommand,
  robotRaceLabels,
  RobotRaceOptions,
  RobotRaceRun,
  RobotRaceView,
  RobotTurn,
} from '@games/core/robot-race';
import type { GameProps } from '../kit/props.js';
import { withStandIn } from '../kit/room/stand-in.js';
import { useRoot, type RootValue } from '../kit/root/context.js';
import type { Pair, Run } from './race.js';
import type { Autoplay } from './use-autoplay.js';

/** The props of `<RobotRace/>`. */
export interface RobotRaceProps
  extends
    RobotRaceOptions,
    GameProps<typeof robotRace, typeof robotRaceLabels, RobotRaceRun, RobotRaceCommand> {}

/** A position that the board shows in place of the race's own: a form's, or a review's. */
export interface Exhibit {
  view: RobotRaceView;
  /** The turns that led to it. */
  turns: readonly RobotTurn[];
  /** The facing whose landing squares are marked. */
  best?: RobotFacing | undefined;
}

/** The kit's root, with what Robot Race's parts share besides. */
export interface RaceRoot extends RootValue<Run, typeof robotRaceLabels, RobotRaceProps> {
  /** What the player reads as the robots' names. They always differ. */
  names: Pair<string>;
  autoplay: Autoplay;
  /** The facing under the pointer, or with the focus. */
  pointed: RobotFacing | undefined;
  setPointed: (facing?: RobotFacing) => void;
  exhibit: Exhibit | undefined;
  setExhibit: (exhibit?: Exhibit) => void;
}

export function useRace(): RaceRoot {
  return useRoot<RaceRoot>('robot-race');
}

/** The session of the `Root` around this component, which renders again when its state changes. */
export function useSession(): Run {
  return withStandIn(useRace());
}
