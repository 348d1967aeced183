import { createMatch, type Match } from '@games/core';
import { robotRace } from '@games/core/robot-race';
import { RobotRace } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

function raceWithOneMistake(): Match<typeof robotRace> {
  const match = createMatch(robotRace, {
    seed: 4,
    robots: [{ driver: 'player' }, { driver: 'perfect' }],
  });
  match.play('up');
  while (match.view.status === 'playing') match.play(match.hint() ?? 'roll');
  return match;
}

export default function Review(): ReactElement {
  const [match] = useState(raceWithOneMistake);
  return <RobotRace match={match} />;
}
