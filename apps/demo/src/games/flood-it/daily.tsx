'use client';

import { createFloodItSession } from '@games/core/flood-it';
import { FloodIt } from '@games/react/flood-it';
import type { ReactElement } from 'react';
import { numberIn, type ReleasedGame } from '../../today/released.js';
import { useDaily } from '../../today/use-daily.js';

const RELEASED: ReleasedGame = {
  createSession: createFloodItSession,
  readResult(text) {
    const moves = numberIn(text, /Flooded in (\d+)/);
    const par = numberIn(text, /par (\d+)/);
    return moves && par ? { won: true, score: moves - par } : { won: false };
  },
};

export function FloodItDaily(): ReactElement {
  return <FloodIt {...useDaily('flood-it', RELEASED)} />;
}
