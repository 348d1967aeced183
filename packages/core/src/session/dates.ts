import { rejectValue } from '../engine/check.js';

const DAY_MS = 86_400_000;

/** The days from 1970-01-01 to a date. Dates are counted in UTC, which has no clock changes. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** The date so many days later, or earlier, as `'YYYY-MM-DD'`. */
export function addDays(date: string, days: number): string {
  return new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);
}

/** The player's own date at a moment, as `'YYYY-MM-DD'`. */
export function dateOf(ms: number): string {
  const offsetMs = new Date(ms).getTimezoneOffset() * 60_000;
  return new Date(ms - offsetMs).toISOString().slice(0, 10);
}

export function checkDate(field: string, date: unknown): string {
  const isShaped = typeof date === 'string' && /^\d{4}-\d\d-\d\d$/.test(date);
  // Some engines read 30 February as a day in March.
  if (isShaped && dayNumber(date) >= 0 && addDays(date, 0) === date) return date;
  return rejectValue(field, date, 'a date such as "2026-12-25"');
}
