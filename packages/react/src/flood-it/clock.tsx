import { useEffect, useReducer, type ReactElement } from 'react';
import type { FloodItScreen } from './screen.js';
import { formatTime } from './words.js';

/** The time so far. It ticks by itself, so nothing else is drawn again. */
export function Clock({ screen: { session, view } }: { screen: FloodItScreen }): ReactElement {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const { elapsedMs } = session.stats();

  useEffect(() => {
    if (view.status !== 'playing') return undefined;
    // Just after the next whole second, so that none is shown twice or skipped.
    const timer = setTimeout(tick, 1020 - (elapsedMs % 1000));
    return () => {
      clearTimeout(timer);
    };
  });

  return <span className="gm:inline-block gm:min-w-[2.9em]">{formatTime(elapsedMs)}</span>;
}
