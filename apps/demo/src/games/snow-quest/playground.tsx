'use client';

import { createSnowQuestSession, type SnowQuestSession } from '@games/core/snow-quest';
import { SnowQuest, type SnowQuestProps } from '@games/react/snow-quest';
import type { ReactElement } from 'react';
import { Playground, type PlaygroundFrame } from '../../playground/playground.js';
import { DIFFICULTY, type PlaygroundSpec } from '../../playground/spec.js';

const SPEC: PlaygroundSpec<SnowQuestProps, SnowQuestSession> = {
  id: 'snow-quest',
  Game: SnowQuest,
  createSession: createSnowQuestSession,
  fields: [
    DIFFICULTY,
    { name: 'volume', label: 'Volume', initial: '50', kind: 'range', min: 0, max: 100, unit: '%' },
  ],
  dealtBy: ['difficulty'],
  aids: ['hint', 'undo', 'share', 'settings'],
  toOptions: ({ difficulty }) => ({ difficulty: difficulty as SnowQuestProps['difficulty'] }),
  toProps: ({ volume }) => ({ volume: volume === undefined ? undefined : Number(volume) / 100 }),
  readGame: (_, { state: { view, game } }) => ({
    difficulty: view.difficulty,
    ...(game.volume !== undefined && { volume: `${Math.round(game.volume * 100)}` }),
  }),
  tell(session, { volume }) {
    if (volume) session.send({ type: 'volume', volume: Number(volume) / 100 });
  },
};

export function SnowQuestPlayground(frame: PlaygroundFrame): ReactElement {
  return <Playground spec={SPEC} {...frame} />;
}
