'use client';

import { SnowQuest, type SnowQuestProps } from '@games/react/snow-quest';
import type { ReactElement, ReactNode } from 'react';
import { Playground } from '../../playground/playground.js';
import { DIFFICULTY, type PlaygroundSpec } from '../../playground/spec.js';

const SPEC: PlaygroundSpec<SnowQuestProps> = {
  id: 'snow-quest',
  Game: SnowQuest,
  fields: [
    DIFFICULTY,
    { name: 'volume', label: 'Volume', initial: '50', kind: 'range', min: 0, max: 100, unit: '%' },
  ],
  aids: ['hint', 'undo', 'share', 'settings'],
  toProps: ({ difficulty, volume }) => ({
    difficulty: difficulty as SnowQuestProps['difficulty'],
    volume: volume === undefined ? undefined : Number(volume) / 100,
  }),
};

export function SnowQuestPlayground({ children }: { children: ReactNode }): ReactElement {
  return <Playground spec={SPEC}>{children}</Playground>;
}
