'use client';

import { forwardRef } from 'react';
import { AdventureCard } from '../adventure/card.js';
import type { SnowQuestProps } from './context.js';
import { Root } from './root.js';

/** A whole text adventure in the snow, with a map, art and music. It works with no props. */
export const SnowQuest = forwardRef<HTMLDivElement, SnowQuestProps>(function SnowQuest(props, ref) {
  return (
    <Root {...props} ref={ref}>
      <AdventureCard />
    </Root>
  );
});
SnowQuest.displayName = 'SnowQuest';
