import { GameError } from '@games/core/engine';
import * as v from 'valibot';

/** The value as the schema reads it, or a `GameError` that names the field and the cause. */
export function check<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  const cause = issue.expected === 'never' ? 'There is no such setting' : issue.message;
  throw new GameError('invalid-option', `${field}: ${cause}.`.slice(0, 300));
}

export const count = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const callback = <Callback>(): v.GenericSchema<Callback> =>
  v.custom<Callback>((value) => typeof value === 'function', 'Expected a function');

/** Any plain object, with its keys as they are. */
export const Fields = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'Expected an object',
);

/** A name that can end an address. */
export const Slug = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,64}$/, 'Expected up to 64 letters, digits, - or _'),
);

/** Long enough to hold 128 bits. */
export const Token = v.pipe(
  v.string(),
  v.regex(/^[\w-]{22,64}$/, 'Expected 22 to 64 letters, digits, - or _'),
);

export const DateText = v.pipe(
  v.string(),
  v.check(
    (date) => date.length === 10 && new Date(date).toJSON()?.slice(0, 10) === date,
    'Expected a date such as "2027-01-04"',
  ),
);
