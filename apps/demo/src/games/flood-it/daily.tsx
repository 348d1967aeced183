'use client';

import { floodIt } from '@games/core/flood-it';
import { FloodIt } from '@games/react/flood-it';
import type { ReactElement } from 'react';
import { Daily, type DailySpec } from '../../today/daily.js';

const SPEC: DailySpec<typeof floodIt> = {
  game: floodIt,
  Game: FloodIt,
  options: {},
  summarize({ view: { status, movesUsed, par, held, cells } }) {
    const share = Math.floor((100 * held) / cells.length);
    return [
      status === 'won'
        ? `Flooded in ${movesUsed} moves, par ${par}`
        : `Out of moves, ${share}% flooded`,
    ];
  },
};

export function FloodItDaily(): ReactElement {
  return <Daily spec={SPEC} />;
}
