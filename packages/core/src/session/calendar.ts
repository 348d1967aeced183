import { addDays, EARLIEST_OFFSET_MS, isDate, startOfDay } from './dates.js';
import type { Model } from './model.js';
import type { DailyState, DayResults } from './state.js';

// Long enough to come back after midnight and share, and over by the next morning.
const EVENING_MS = 3 * 60 * 60_000;
/** How far to look for a day that has a puzzle. */
const LONGEST_BREAK = 366;

function hasPuzzle({ settings }: Model, date: string): boolean {
  const { from = '', hasPuzzle: test } = settings.daily ?? {};
  return date >= from && (!test || test(date));
}

/** The nearest day with a puzzle, from this one on or back. */
function nearestDay(model: Model, first: string, way: 1 | -1): string | undefined {
  const { from = '' } = model.settings.daily ?? {};
  const start = way > 0 && from > first ? from : first;
  for (let days = 0; days <= LONGEST_BREAK; days++) {
    const date = addDays(start, days * way);
    if (hasPuzzle(model, date)) return date;
  }
  return undefined;
}

/** With no time zone, a date that the host names may be a friend's, so it opens once it has begun anywhere. */
function opensAt({ settings }: Model, date: string): number {
  const { date: named, timeZone } = settings.daily ?? {};
  const isAnywhere = date === named && timeZone === undefined;
  return isAnywhere ? Date.parse(date) - EARLIEST_OFFSET_MS : startOfDay(date, timeZone);
}

/** Why a day cannot be played, if it cannot. A day that was dealt keeps its puzzle, whatever is edited. */
export function closureOf(model: Model, date: string): 'early' | 'off' | undefined {
  const { at, record, puzzle, status } = model;
  const isKept =
    (status === 'ready' && puzzle.date === date) || record.games.some((game) => game.date === date);
  if (!isKept && !hasPuzzle(model, date)) return 'off';
  return date > at.today && at.calendar < opensAt(model, date) ? 'early' : undefined;
}

export const hasDay = (model: Model, date: string): boolean =>
  !!model.settings.daily && isDate(date) && !closureOf(model, date);

/** Whether the player began yesterday's game on its day, and is still at it. */
function isAtYesterday({ record, at, settings }: Model, yesterday: string): boolean {
  const { games, days } = record;
  if (days[at.today] || games.some(({ date }) => date === at.today)) return false;
  const played = games.filter(({ date, moves }) => date === yesterday && moves.length);
  const isBegunInTime = played.some(
    ({ stamps: [first] }) => first && first.from < startOfDay(at.today, settings.daily?.timeZone),
  );
  const result = days[yesterday];
  return isBegunInTime && (!result || at.calendar - result.at < EVENING_MS);
}

/** The day to open a session on. */
export function firstDay(model: Model): string {
  const { today } = model.at;
  const yesterday = addDays(today, -1);
  return (
    model.settings.daily?.date ??
    (isAtYesterday(model, yesterday) ? yesterday : undefined) ??
    nearestDay(model, today, -1) ??
    nearestDay(model, today, 1) ??
    today
  );
}

type Totals = Pick<DailyState, 'played' | 'won' | 'streak' | 'bestStreak'>;

function addUp(model: Model, present: string): Totals {
  const { days } = model.record;
  const { hasPuzzle: isOn = () => true } = model.settings.daily ?? {};
  /** Whether no day that counts lies between these two. */
  function isUnbroken(first: string, last: string, isSpared?: (date: string) => boolean): boolean {
    for (let date = addDays(first, 1); date < last; date = addDays(date, 1)) {
      if (isOn(date) && !isSpared?.(date)) return false;
    }
    return true;
  }

  const dates = Object.keys(days).sort();
  let [run, bestStreak, streak] = [0, 0, 0];
  let latest: string | undefined;
  for (const [index, date] of dates.entries()) {
    const before = dates[index - 1];
    run = days[date]?.won ? 1 + (before && isUnbroken(before, date) ? run : 0) : 0;
    bestStreak = Math.max(bestStreak, run);
    if (date <= present) [streak, latest] = [run, date];
  }
  // A day is not missed while it is the newest, nor is the day before while it is being finished.
  const newest = nearestDay(model, present, -1) ?? present;
  const isFinishing = (date: string): boolean =>
    date === model.firstDate && date === addDays(present, -1);
  const isAlive = !!latest && isUnbroken(latest, newest, isFinishing);
  const won = dates.filter((date) => days[date]?.won).length;
  return { played: dates.length, won, streak: isAlive ? streak : 0, bestStreak };
}

/** Years of days are added up only when they change. */
const added = new WeakMap<DayResults, { key: string; totals: Totals }>();

export function dailyOf(model: Model, date: string): DailyState {
  const {
    at: { today },
    record: { days },
    status,
    error,
    settings,
  } = model;
  const { date: named, from, timeZone } = settings.daily ?? {};
  const present = date > today && status === 'ready' ? date : today;
  const key = `${present} ${model.firstDate}`;
  const known = added.get(days);
  const totals = known?.key === key ? known.totals : addUp(model, present);
  added.set(days, { key, totals });

  const result = days[date];
  // A server and a browser may disagree on the date, and must draw the same until the session starts.
  const isKnown = status !== 'unread';
  const latest = isKnown && nearestDay(model, today, -1);
  const next = isKnown && nearestDay(model, addDays(today, 1), 1);
  return {
    date,
    status: status === 'unread' ? 'loading' : status,
    ...(error !== undefined && { error }),
    ...(status === 'early' && { opensAt: opensAt(model, date) }),
    ...(result && { result }),
    isPractice: status === 'ready' && !!result && result.at !== model.play?.game.resultAt,
    today,
    ...(latest && { latest }),
    ...(!named && latest && latest > date && { newDay: latest }),
    ...(next && { nextAt: startOfDay(next, timeZone) }),
    ...(from && { from }),
    ...(timeZone && { timeZone }),
    ...totals,
    days,
  };
}
