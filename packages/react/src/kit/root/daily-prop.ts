import type { DailySettings } from '@games/core/session';
import type { AnyProps } from './read-props.js';

type Daily = AnyProps['daily'];

const scheduleOf = (daily: Daily): DailySettings =>
  daily && typeof daily === 'object' ? daily : {};

/** What makes `daily` another game. Its object and its functions may be new at each render. */
export function keysOfDaily(daily: Daily): unknown[] {
  const { date, from, timeZone, hasPuzzle, puzzle } = scheduleOf(daily);
  return [
    typeof daily === 'object' || daily,
    date,
    from,
    timeZone,
    typeof hasPuzzle,
    typeof puzzle,
  ];
}

/** The setting for one session, which calls the newest of those functions. */
export function dailyFor(daily: Daily, latestDaily: () => Daily): Daily {
  const schedule = scheduleOf(daily);
  if (schedule !== daily) return daily;
  const { hasPuzzle, puzzle } = schedule;
  const latest = (): DailySettings => scheduleOf(latestDaily());
  return {
    ...schedule,
    ...(typeof hasPuzzle === 'function' && {
      hasPuzzle: (date) => (latest().hasPuzzle ?? hasPuzzle)(date),
    }),
    ...(typeof puzzle === 'function' && {
      puzzle: (date, request) => (latest().puzzle ?? puzzle)(date, request),
    }),
  };
}
