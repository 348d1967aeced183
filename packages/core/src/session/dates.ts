import { rejectValue } from '../engine/check.js';

const DAY_MS = 86_400_000;
/** A date begins first at UTC+14. */
export const EARLIEST_OFFSET_MS = 14 * 3_600_000;
/** Every time zone is a whole number of these from UTC. */
const QUARTER_MS = 15 * 60_000;

/** The days from 1970-01-01 to a date. Dates are counted in UTC, which has no clock changes. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

const utcDateOf = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

/** The date so many days later, or earlier, as `'YYYY-MM-DD'`. */
export function addDays(date: string, days: number): string {
  return utcDateOf((dayNumber(date) + days) * DAY_MS);
}

// The first of these takes a slow phone a tenth of a second to make, so only a `timeZone` makes one.
const formats = new Map<string, Intl.DateTimeFormat>();

/** The date at a moment, as `'YYYY-MM-DD'`: in a time zone, or else the player's own. */
export function dateOf(ms: number, timeZone?: string): string {
  if (timeZone === undefined) return utcDateOf(ms - new Date(ms).getTimezoneOffset() * 60_000);
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  formats.set(timeZone, format);
  const parts = format.formatToParts(ms);
  const read = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  return utcDateOf(Date.UTC(read('year'), read('month') - 1, read('day')));
}

/** When a date begins, in milliseconds since 1970: in a time zone, or else for the player. */
export function startOfDay(date: string, timeZone?: string): number {
  // A change of the clocks may skip midnight itself, so this looks for the date's first moment.
  let before = Date.parse(date) - DAY_MS;
  for (let stride = 128 * QUARTER_MS; stride >= QUARTER_MS; stride /= 2) {
    if (dateOf(before + stride, timeZone) < date) before += stride;
  }
  return before + QUARTER_MS;
}

export function isDate(date: unknown): date is string {
  const isShaped = typeof date === 'string' && /^\d{4}-\d\d-\d\d$/.test(date);
  // Some engines read 30 February as a day in March.
  return isShaped && dayNumber(date) >= 0 && addDays(date, 0) === date;
}

export function checkDate(field: string, date: unknown): string {
  return isDate(date) ? date : rejectValue(field, date, 'a date such as "2026-12-25"');
}
