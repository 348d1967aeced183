'use client';

import { rejectValue } from '@games/core/engine';
import { createSnowQuestSession, snowQuest, snowQuestLabels } from '@games/core/snow-quest';
import { createRoot } from '../kit/root/create-root.js';
import { CommandLineProvider } from './command-line.js';
import type { SnowQuestProps } from './context.js';

/** Runs a game of SnowQuest for the parts inside it. It takes the card's props. */
export const Root = createRoot<typeof snowQuest, typeof snowQuestLabels, SnowQuestProps>({
  game: snowQuest,
  labels: snowQuestLabels,
  createSession: createSnowQuestSession,
  optionNames: ['difficulty'],
  propNames: ['volume'],
  checkProps({ volume = 0 }) {
    const isInRange = typeof volume === 'number' && volume >= 0 && volume <= 1;
    if (!isInRange) rejectValue('volume', volume, 'a number from 0 to 1');
  },
  Provider: CommandLineProvider,
});
