'use client';

import {
  createSnowQuestSession,
  snowQuest,
  snowQuestLabels,
  snowQuestStory,
} from '@games/core/snow-quest';
import { forwardRef, type ReactNode } from 'react';
import { specOf, StoryRoot } from '../adventure/story-root.js';
import type { SnowQuestProps } from './context.js';

// Its story is known to be sound, so the checker stays out of its bundle.
const spec = /* @__PURE__ */ specOf(snowQuestStory, {
  game: snowQuest,
  labels: snowQuestLabels,
  createSession: (settings) => createSnowQuestSession(settings as object),
});

/** Runs a game of SnowQuest for the parts inside it. It takes the card's props. */
export const Root = forwardRef<HTMLDivElement, SnowQuestProps & { children?: ReactNode }>(
  function Root(props, ref) {
    return <StoryRoot spec={spec} props={props} hostRef={ref} />;
  },
);
