import * as SnowQuest from '@games/react/snow-quest/parts';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function OnlyWords(): ReactElement {
  return (
    <SnowQuest.Root seed="stories" style={{ display: 'grid', gap: 8, maxWidth: 560 }}>
      <SnowQuest.Figures />
      <SnowQuest.Transcript style={{ height: 320 }} />
      <SnowQuest.Prompt />
      <SnowQuest.Status />
      <SnowQuest.Result />
    </SnowQuest.Root>
  );
}
