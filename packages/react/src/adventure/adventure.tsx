'use client';

import { forwardRef } from 'react';
import { AdventureCard } from './card.js';
import type { AdventureProps } from './context.js';
import { Root } from './root.js';

/** A whole text adventure from a story, with its map, journal, hints, saves and music. */
export const Adventure = forwardRef<HTMLDivElement, AdventureProps>(function Adventure(props, ref) {
  return (
    <Root {...props} ref={ref}>
      <AdventureCard />
    </Root>
  );
});
Adventure.displayName = 'Adventure';
