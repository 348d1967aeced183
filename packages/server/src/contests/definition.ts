import * as v from 'valibot';
import { callback, DateText, Fields, Slug } from '../check.js';

const ZONED = /^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:?\d\d)$/;

/** Text with no zone would mean another moment on each machine. */
const Moment = v.pipe(
  v.union([v.date(), v.number(), v.string()]),
  v.transform((time) => (typeof time !== 'string' || ZONED.test(time) ? +new Date(time) : NaN)),
  v.number('Expected a time with its zone, such as "2027-01-04T09:00Z"'),
);

const isOn = v.optional(v.boolean());

export const Edit = v.strictObject({
  options: v.optional(Fields),
  title: v.optional(
    v.pipe(v.string(), v.trim(), v.maxLength(100, 'Expected up to 100 characters')),
  ),
  closes: v.optional(Moment),
});

const common = {
  ...Edit.entries,
  game: Slug,
  allow: v.optional(v.strictObject({ undo: isOn, hint: isOn, restart: isOn, next: isOn })),
  opens: v.optional(Moment),
  standings: isOn,
};

/** A contest that is made while the server runs, and kept in the database. */
export const Made = v.strictObject({ ...common, start: v.optional(v.literal('together')) });

function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    return false;
  }
}

type Puzzle = (date: string, context: { signal: AbortSignal }) => unknown;

const Daily = v.strictObject({
  timeZone: v.optional(
    v.pipe(v.string(), v.check(isTimeZone, 'Expected a time zone such as "Europe/London"')),
    'UTC',
  ),
  from: v.optional(DateText),
  hasPuzzle: v.optional(callback<(date: string) => boolean>()),
  puzzle: v.optional(callback<Puzzle>()),
});

/** A contest in the host's settings. */
export const Scheduled = v.strictObject({
  ...common,
  daily: v.pipe(
    v.optional(v.unknown(), false),
    v.transform((daily) => (daily === true ? {} : daily || undefined)),
    v.optional(Daily),
  ),
});

export type Daily = v.InferOutput<typeof Daily>;
export type Definition = v.InferOutput<typeof Made> & { daily?: Daily | undefined };
