'use client';

import { createRobotRaceSession, type RobotRaceOptions } from '@games/core/robot-race';
import { RobotRace } from '@games/react/robot-race';
import type { ReactElement } from 'react';
import type { ReleasedGame } from '../../today/released.js';
import { useDaily } from '../../today/use-daily.js';

const robots: RobotRaceOptions['robots'] = [
  { name: 'Bolt', driver: 'player' },
  { name: 'Ace', driver: 'perfect' },
];

const RELEASED: ReleasedGame = {
  createSession: (settings) => createRobotRaceSession({ ...settings, options: { robots } }),
  readResult: (text) => ({ won: text.includes('Home before') }),
};

export function RobotRaceDaily(): ReactElement {
  return <RobotRace robots={robots} {...useDaily('robot-race', RELEASED)} />;
}
