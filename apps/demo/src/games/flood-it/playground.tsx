'use client';

import {
  createFloodItSession,
  floodIt,
  parseBoard,
  type FloodItSession,
} from '@games/core/flood-it';
import { FloodIt, type FloodItProps } from '@games/react/flood-it';
import type { ReactElement } from 'react';
import { Playground, type PlaygroundFrame } from '../../playground/playground.js';
import {
  DIFFICULTY,
  numberOf,
  type Note,
  type PlaygroundSpec,
  type Values,
} from '../../playground/spec.js';
import { PALETTE } from './palette.js';

const SIZE = 14;
const COLORS = 6;

function noteOnBoard(board: string): Note {
  const { width, height, colors, moveLimit } = parseBoard(board);
  const limit = moveLimit ? ', and its own move limit' : '';
  return {
    text: `The board ID decides the board: ${width} by ${height}, with ${colors} colours${limit}.`,
    overrules: ['seed', 'size', 'colors', ...(moveLimit ? ['difficulty'] : [])],
    undo: { label: 'Deal from the seed', changes: { board: '' } },
  };
}

function notes({ board, size, height, limit }: Values): (Note | false)[] {
  return [
    !!board && noteOnBoard(board),
    !board &&
      !!height && {
        text: `The board is ${size} wide and ${height} high.`,
        overrules: [],
        undo: { label: 'Make it square', changes: { height: '' } },
      },
    limit === 'false' && {
      text: 'Difficulty sets the move limit, and there is none.',
      overrules: ['difficulty'],
    },
  ];
}

const SPEC: PlaygroundSpec<FloodItProps, FloodItSession> = {
  id: 'flood-it',
  Game: FloodIt,
  createSession: createFloodItSession,
  fields: [
    { name: 'size', label: 'Size', initial: `${SIZE}`, kind: 'range', min: 2, max: 100 },
    { name: 'height', label: '', initial: '', kind: 'range', min: 2, max: 100, isHidden: true },
    { name: 'colors', label: 'Colours', initial: `${COLORS}`, kind: 'range', min: 2, max: 10 },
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
  dealtBy: ['size', 'height', 'colors', 'difficulty', 'board', 'limit'],
  aids: ['hint', 'undo', 'restart', 'next', 'solution', 'review', 'timer', 'share', 'settings'],
  palette: PALETTE,
  toOptions: ({ size, height, colors, difficulty, board, limit }) => ({
    size: numberOf(size),
    height: numberOf(height),
    colors: numberOf(colors),
    difficulty: difficulty as FloodItProps['difficulty'],
    board,
    moveLimit: limit ? null : undefined,
  }),
  toProps: ({ marks }) => ({ marks: marks ? true : undefined }),
  readGame(options, { state: { game } }) {
    const { size = SIZE, width = size, height = size, colors = COLORS, board = '' } = options;
    return {
      size: `${width}`,
      height: height === width ? '' : `${height}`,
      colors: `${colors}`,
      difficulty: game.difficulty,
      board,
      ...(game.marks !== undefined && { marks: `${game.marks}` }),
    };
  },
  tell(session, { marks }) {
    if (marks) session.send({ type: 'marks', marks: marks === 'true' });
  },
  notes,
  check: ({ board }) => board && floodIt.setup({ board }),
};

export function FloodItPlayground(frame: PlaygroundFrame): ReactElement {
  return <Playground spec={SPEC} {...frame} />;
}
