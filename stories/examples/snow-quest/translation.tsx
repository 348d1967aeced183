import { snowQuestLabels } from '@games/core/languages/es';
import { SnowQuest } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function Translation(): ReactElement {
  return <SnowQuest lang="es" labels={snowQuestLabels} seed="stories" />;
}
