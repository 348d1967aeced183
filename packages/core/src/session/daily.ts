import { addDays } from './dates.js';
import { totalDays } from './days.js';
import { movesIn } from './reopen.js';
import type { Shelf } from './shelf.js';
import type { DailyState, DayResults } from './state.js';

// Long enough to come back after midnight and share, and over by the next morning.
const EVENING_MS = 3 * 60 * 60_000;

/** Today; or yesterday, for a player who left that game unfinished or has only just finished it. */
export function dayToResume(shelf: Shelf, today: string, nowMs: number): string {
  const [last] = shelf.games();
  const yesterday = addDays(today, -1);
  if (last?.date !== yesterday || movesIn(last.save) === '[') return today;
  const result = shelf.days[yesterday];
  return !result || nowMs - result.at < EVENING_MS ? yesterday : today;
}

/** Makes `state.daily`. Years of days are added up only when they change. */
export function createDailyReporter(): (
  days: DayResults,
  date: string,
  resultAt: number | undefined,
  today: string | undefined,
) => DailyState {
  let totals: Omit<DailyState, 'isPractice'> | undefined;

  return (days, date, resultAt, today) => {
    if (totals?.days !== days || totals.date !== date) {
      totals = { date, ...totalDays(days, date), days };
    }
    const result = days[date];
    return {
      ...totals,
      ...(result && { result }),
      isPractice: !!result && result.at !== resultAt,
      ...(today && today > date && { newDay: today }),
    };
  };
}
