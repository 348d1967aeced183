'use client';

import { robotRace } from '@games/core/robot-race';
import { RobotRace } from '@games/react/robot-race';
import type { ReactElement } from 'react';
import { Daily, type DailySpec } from '../../today/daily.js';

const SPEC: DailySpec<typeof robotRace> = {
  game: robotRace,
  Game: RobotRace,
  options: {
    robots: [
      { name: 'Bolt', driver: 'player' },
      { name: 'Ace', driver: 'perfect' },
    ],
  },
  summarize: ({ view: { firstHome, robots } }) => [
    firstHome === 0 ? 'Home before the perfect driver' : 'The perfect driver got home first',
    `${robots[0].points} points to ${robots[1].points}`,
  ],
};

export function RobotRaceDaily(): ReactElement {
  return <Daily spec={SPEC} />;
}
