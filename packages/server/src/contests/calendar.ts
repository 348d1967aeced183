import { addDays, dateOf } from '@games/core/session';
import * as v from 'valibot';
import { DateText } from '../check.js';
import type { Contest } from './contest.js';
import type { Daily } from './definition.js';

const ARCHIVE_DAYS = 365;

/** A daily contest's days, as of one request. */
export interface Calendar {
  readonly today: string;
  readonly from: string;
  /** Whether a date has come, and has a puzzle. */
  has(date: unknown): date is string;
  /** The dates from `from` to today that have no puzzle. */
  daysOff(): string[];
  /** The newest date that has one. */
  latest(): string | undefined;
}

export function calendarOf(daily: Daily, now: number): Calendar {
  const today = dateOf(now, daily.timeZone);
  const { from = addDays(today, -ARCHIVE_DAYS), hasPuzzle = () => true } = daily;

  function* newestFirst(): Generator<string> {
    for (let date = today; date >= from; date = addDays(date, -1)) yield date;
  }

  return {
    today,
    from,
    has: (date): date is string =>
      v.is(DateText, date) && from <= date && date <= today && hasPuzzle(date),
    daysOff: () => (daily.hasPuzzle ? [...newestFirst()].filter((date) => !hasPuzzle(date)) : []),
    latest() {
      for (const date of newestFirst()) if (hasPuzzle(date)) return date;
      return undefined;
    },
  };
}

/**
 * The puzzle to show: the date that a player asks for if that may be played, or else the newest;
 * a race's round; or the one puzzle of any other contest. A daily one may have none yet.
 */
export function puzzleOf(contest: Contest, asked?: string): string | undefined {
  const { daily } = contest.definition;
  if (!daily) return contest.isRace ? String(contest.round) : '';
  const calendar = calendarOf(daily, contest.now);
  return calendar.has(asked) ? asked : calendar.latest();
}

/** A day counts for the standings only until its midnight, after which its answer is public. */
export function isRanked({ definition: { daily }, now }: Contest, puzzle: string): boolean {
  return !daily || puzzle === dateOf(now, daily.timeZone);
}
