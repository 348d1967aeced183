'use client';

import { snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react/snow-quest';
import type { ReactElement } from 'react';
import { Daily, type DailySpec } from '../../today/daily.js';

const SPEC: DailySpec<typeof snowQuest> = {
  game: snowQuest,
  Game: SnowQuest,
  options: {},
  summarize: ({ view: { status, turns, score, maxScore } }) => [
    `${status === 'won' ? 'Ended the winter in' : 'Lost to the winter after'} ${turns} turns`,
    `${score} of ${maxScore} points`,
  ],
};

export function SnowQuestDaily(): ReactElement {
  return <Daily spec={SPEC} />;
}
