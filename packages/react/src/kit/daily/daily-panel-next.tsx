import { addDays, dateOf, type DailyState } from '@games/core/session';
import { useEffect, useState, type ReactElement } from 'react';
import { useRoot } from '../root/context.js';
import { useLatest } from '../use-latest.js';
import { formatDate } from './words.js';

/** The time until tomorrow's puzzle, or after days off, the date of the next. */
export function NextPuzzle({ daily }: { daily: DailyState }): ReactElement {
  const { session, props, t } = useRoot();
  const { nextAt, today, timeZone } = daily;
  const now = useNow(session.calendar ?? Date.now);

  function describe(opensAt: number): string {
    const date = dateOf(opensAt, timeZone);
    if (date === addDays(today, 1)) return t('nextPuzzle', { time: formatWait(opensAt - now) });
    const style = { weekday: 'short', day: 'numeric', month: 'short' } as const;
    return t('nextPuzzleOn', { date: formatDate(date, props.lang, style) });
  }

  return (
    <p className="gm:flex-1 gm:text-sm" role="timer">
      {nextAt === undefined ? '' : describe(nextAt)}
    </p>
  );
}

function useNow(calendar: () => number): number {
  const [now, setNow] = useState(calendar);
  const latestCalendar = useLatest(calendar);
  useEffect(() => {
    const timer = setInterval(() => {
      setNow(latestCalendar()());
    }, 1000);
    return () => {
      clearInterval(timer);
    };
  }, [latestCalendar]);
  return now;
}

/** Hours, minutes and seconds. On the day of a clock change there may be 25 hours. */
function formatWait(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}
