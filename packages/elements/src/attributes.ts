import { rejectValue } from '@games/core/engine';

/** Turns an attribute's text into a prop, or throws `GameError`. The card checks the range. */
export type Reader = (text: string, attribute: string) => unknown;

/** Props by name. */
export type Props = Record<string, unknown>;

/** The text as it is. */
export const text: Reader = (value) => value;

/** A number, as in `size="12"`. */
export const number: Reader = (value, attribute) =>
  value.trim() && Number.isFinite(Number(value))
    ? Number(value)
    : rejectValue(attribute, value, 'a number');

const isOn = (value: string, attribute: string): boolean => ['', 'true', attribute].includes(value);

/** On when present. `"false"` is off, since templates write that. */
export const flag: Reader = (value, attribute) => {
  if (value === 'false') return false;
  return isOn(value, attribute) || rejectValue(attribute, value, 'empty, "true" or "false"');
};

/** A list or an object, as in `controls='{"hint":false}'`. */
export const json: Reader = (value, attribute) => {
  try {
    return JSON.parse(value);
  } catch {
    return rejectValue(attribute, value, 'JSON');
  }
};

const flagOrDate: Reader = (value, attribute) => {
  if (value === 'false') return false;
  return isOn(value, attribute) || value;
};

/** The attributes that every tag takes, by the name of their prop. */
export const COMMON_ATTRIBUTES: Record<string, Reader> = {
  seed: text,
  daily: flagOrDate,
  storageKey: text,
  controls: json,
  labels: json,
  theme: text,
  fit: flag,
  autoFocus: flag,
};

/** The props that text cannot express, which every tag takes as properties only. */
export const COMMON_PROPERTIES = [
  'match',
  'session',
  'storage',
  'share',
  'onMove',
  'onEnd',
  'onEvent',
];

/** The attribute for a prop: `storage-key` for `storageKey`. */
export const attributeOf = (prop: string): string =>
  prop.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
