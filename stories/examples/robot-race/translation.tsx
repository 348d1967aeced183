import { robotRaceLabels } from '@games/core/languages/es';
import { RobotRace } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function Translation(): ReactElement {
  return <RobotRace lang="es" labels={robotRaceLabels} seed="stories" robots={[{}, {}]} />;
}
