'use client';

import { createSnowQuestSession } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react/snow-quest';
import type { ReactElement } from 'react';
import { numberIn, type ReleasedGame } from '../../today/released.js';
import { useDaily } from '../../today/use-daily.js';

const RELEASED: ReleasedGame = {
  createSession: createSnowQuestSession,
  readResult: (text) => ({
    won: text.includes('Ended the winter'),
    score: numberIn(text, /(\d+) of \d+ points/),
  }),
};

export function SnowQuestDaily(): ReactElement {
  return <SnowQuest {...useDaily('snow-quest', RELEASED)} />;
}
