import { checkChoice, checkInteger, checkList, isRecord, rejectValue } from '../engine/check.js';
import { parseJson } from '../engine/save.js';
import { addDays, checkDate, dayNumber } from './dates.js';
import type { DailyState, DayResult, DayResults } from './state.js';
import { checkStats, COUNTS } from './stats.js';

/** Each day is a short list, `[at, won, score, ...counts]`, so that years of them stay small. */
export function packDays(days: DayResults): object {
  const rows = Object.entries(days).map(([date, { at, won, score, stats }]) => [
    date,
    [at, won, score, ...COUNTS.map((name) => stats[name])],
  ]);
  return Object.fromEntries(rows) as object;
}

function unpackDay(row: unknown): DayResult {
  const [at, won, score, ...counts] = checkList('day', row, 3);
  if (score !== null && typeof score !== 'number') rejectValue('score', score, 'a number');
  return {
    won: checkChoice('won', won, [true, false]),
    ...(score !== null && { score }),
    stats: checkStats(Object.fromEntries(COUNTS.map((name, index) => [name, counts[index]]))),
    at: checkInteger('at', at, 0, Infinity),
  };
}

/** Throws `GameError` for anything that `packDays` did not write. */
export function unpackDays(packed: unknown): DayResults {
  if (!isRecord(packed)) rejectValue('days', packed, 'an object');
  return Object.fromEntries(
    Object.entries(packed).map(([date, row]) => [checkDate('date', date), unpackDay(row)]),
  );
}

/** The text of a file that carries a player's results to another browser. `merge` reads it. */
export function writeDays(game: string, days: DayResults): string {
  return JSON.stringify({ version: 1, game, days: packDays(days) });
}

/** Throws `GameError` for anything that `writeDays` did not write for this game. */
export function readDays(game: string, text: unknown): DayResults {
  const file = parseJson(text);
  if (!isRecord(file)) rejectValue('it', file, 'an object');
  checkChoice('version', file.version, [1]);
  checkChoice('game', file.game, [game]);
  return unpackDays(file.days);
}

/** Of two results for a date, the earlier stands. Gives `ours` itself if `theirs` adds nothing. */
export function uniteDays(ours: DayResults, theirs: DayResults): DayResults {
  const earlier = Object.entries(theirs).filter(
    ([date, { at }]) => at < (ours[date]?.at ?? Infinity),
  );
  return earlier.length ? { ...ours, ...Object.fromEntries(earlier) } : ours;
}

type Totals = Pick<DailyState, 'played' | 'won' | 'streak' | 'bestStreak'>;

export function totalDays(days: DayResults, date: string): Totals {
  const wins = Object.keys(days).filter((day) => days[day]?.won);
  /** The streak that ends on each day that was won. */
  const streaks = new Map<number, number>();
  let bestStreak = 0;
  for (const day of wins.sort().map(dayNumber)) {
    const streak = (streaks.get(day - 1) ?? 0) + 1;
    streaks.set(day, streak);
    bestStreak = Math.max(bestStreak, streak);
  }
  const lastDay = days[date] ? date : addDays(date, -1);
  const streak = streaks.get(dayNumber(lastDay)) ?? 0;
  return { played: Object.keys(days).length, won: wins.length, streak, bestStreak };
}
