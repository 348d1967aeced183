'use client';

import { robotRace, robotRaceLabels, type RobotRaceOptions } from '@games/core/robot-race';
import { createGame } from '../kit/create-game.js';
import type { GameProps } from '../kit/props.js';
import { RaceScreen } from './screen.js';

/** The props of `<RobotRace/>`. */
export interface RobotRaceProps
  extends RobotRaceOptions, GameProps<typeof robotRace, typeof robotRaceLabels> {}

/** A whole Robot Race, to watch or to drive. It opens on a set-up form, unless given `robots`. */
export const RobotRace = createGame<
  typeof robotRace,
  typeof robotRaceLabels,
  undefined,
  RobotRaceProps
>({
  name: 'RobotRace',
  game: robotRace,
  labels: robotRaceLabels,
  optionNames: ['robots', 'size', 'rolls'],
  Screen: RaceScreen,
});
