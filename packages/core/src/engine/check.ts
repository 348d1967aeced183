import { GameError } from './error.js';

const LONGEST_QUOTE = 40;

/** Shows any value in a message, briefly. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  if (Array.isArray(value)) return value.length ? `a list of ${value.length}` : 'an empty list';
  if (typeof value === 'function') return 'a function';
  return isRecord(value) ? 'an object' : String(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Throws the `GameError` for a field whose value is not what is `allowed`. */
export function rejectValue(field: string, value: unknown, allowed: string): never {
  throw new GameError('invalid-option', `${field} must be ${allowed}, but is ${quote(value)}.`);
}

/** Returns `value` if it is a whole number from `min` to `max`, or throws `GameError`. */
export function checkInteger(field: string, value: unknown, min: number, max: number): number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
    ? value
    : rejectValue(field, value, `a whole number from ${min} to ${max}`);
}

/** Returns `value` if it is one of `choices`, or throws `GameError`. */
export function checkChoice<const Choice>(
  field: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  return choices.includes(value as Choice)
    ? (value as Choice)
    : rejectValue(field, value, `one of ${choices.map(quote).join(', ')}`);
}

/** Returns `value` if it is text of `min` to `max` code points, or throws `GameError`. */
export function checkText(field: string, value: unknown, min: number, max: number): string {
  // A code point is at most two units, so huge text is refused without being counted.
  if (typeof value === 'string' && value.length <= max * 2) {
    const { length } = Array.from(value);
    if (length >= min && length <= max) return value;
  }
  return rejectValue(field, value, `text of ${min} to ${max} characters`);
}

/** Returns the entries of a list of `min` to `max` entries, or throws `GameError`. */
export function checkList(field: string, value: unknown, min: number, max = Infinity): unknown[] {
  if (Array.isArray(value) && value.length >= min && value.length <= max) {
    // Holes become `undefined`, which the caller's check of each entry then sees.
    return Array.from<unknown>(value);
  }
  const size = min === max ? min : max < Infinity ? `${min} to ${max}` : `${min} or more`;
  return rejectValue(field, value, `a list of ${size}`);
}

/** Returns `value` if it is an object with no keys but `keys`, so that a misspelt option is caught. */
export function checkFields<const Key extends string>(
  field: string,
  value: unknown,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (!isRecord(value)) rejectValue(field, value, 'an object');
  for (const key of Object.keys(value)) {
    if (value[key] !== undefined) checkChoice(`Each key of ${field}`, key, keys);
  }
  return value as Partial<Record<Key, unknown>>;
}
