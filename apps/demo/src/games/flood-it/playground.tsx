'use client';

import { floodIt } from '@games/core/flood-it';
import { FloodIt, type FloodItProps } from '@games/react/flood-it';
import type { ReactElement, ReactNode } from 'react';
import { Playground } from '../../playground/playground.js';
import { DIFFICULTY, numberOf, type PlaygroundSpec } from '../../playground/spec.js';
import { PALETTE } from './palette.js';

const SPEC: PlaygroundSpec<FloodItProps> = {
  id: 'flood-it',
  Game: FloodIt,
  fields: [
    { name: 'size', label: 'Size', initial: '14', kind: 'range', min: 2, max: 100 },
    { name: 'colors', label: 'Colours', initial: '6', kind: 'range', min: 2, max: 10 },
    DIFFICULTY,
    {
      name: 'board',
      label: 'Board ID',
      initial: '',
      kind: 'text',
      placeholder: 'Such as 2x2:0112,2',
    },
    { name: 'limit', label: 'Move limit', initial: 'true', kind: 'switch' },
    { name: 'marks', label: 'Marks on colours', initial: 'false', kind: 'switch' },
  ],
  aids: ['hint', 'undo', 'solution', 'timer', 'share', 'settings'],
  palette: PALETTE,
  toProps: ({ size, colors, difficulty, board, limit, marks }) => ({
    size: numberOf(size),
    colors: numberOf(colors),
    difficulty: difficulty as FloodItProps['difficulty'],
    board,
    moveLimit: limit ? null : undefined,
    marks: marks ? true : undefined,
  }),
  check: ({ board }) => board && floodIt.setup({ board }),
};

export function FloodItPlayground({ children }: { children: ReactNode }): ReactElement {
  return <Playground spec={SPEC}>{children}</Playground>;
}
