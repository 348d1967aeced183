'use client';

import { formatTime } from '@games/core/session';
import { useEffect, useReducer, type ReactElement } from 'react';
import { FigureList } from '../kit/parts/figures.js';
import { definePart } from '../kit/parts/part.js';
import { useFloodIt } from './context.js';

/** The moves played, the limit, par and the time. */
export const Figures = definePart(function Figures(host) {
  const { state, exhibit, controls, t } = useFloodIt();
  const { movesUsed, moveLimit, par } = (exhibit ?? state).view;

  return (
    <FigureList
      figures={[
        [t('moves'), movesUsed],
        [t('limit'), moveLimit ?? t('noLimit')],
        [t('par'), par],
        controls.timer && [t('time'), <Clock key="clock" />],
      ]}
      {...host}
    />
  );
});

/** The time so far. It ticks by itself, so nothing else is drawn again. */
function Clock(): ReactElement {
  const { session, state } = useFloodIt();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const elapsedMs = session.elapsed();

  useEffect(() => {
    if (state.view.status !== 'playing') return undefined;
    // Just after the next whole second, so that none is shown twice or skipped.
    const timer = setTimeout(tick, 1020 - (elapsedMs % 1000));
    return () => {
      clearTimeout(timer);
    };
  });

  return (
    <span className="gm:inline-block gm:min-w-[2.9em]" translate="no">
      {formatTime(elapsedMs)}
    </span>
  );
}
