import * as RobotRace from '@games/react/robot-race/parts';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function OwnLayout(): ReactElement {
  return (
    <RobotRace.Root
      robots={[{ driver: 'player' }, {}]}
      style={{ display: 'grid', gap: 12, maxWidth: 400 }}
    >
      <RobotRace.Scores />
      <RobotRace.Board />
      <RobotRace.Pad />
      <RobotRace.Status />
      <RobotRace.Result />
      <RobotRace.Review />
    </RobotRace.Root>
  );
}
