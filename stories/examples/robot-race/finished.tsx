import { createMatch, type Match } from '@games/core';
import { robotRace } from '@games/core/robot-race';
import { RobotRace } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

function runTheRace(): Match<typeof robotRace> {
  const match = createMatch(robotRace, { seed: 3 });
  while (match.view.status === 'playing') match.play('roll');
  return match;
}

export default function Finished(): ReactElement {
  const [match] = useState(runTheRace);
  return <RobotRace match={match} />;
}
