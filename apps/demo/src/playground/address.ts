import { changedValues } from './settings.js';
import type { Field, Values } from './spec.js';

// Well inside what every browser opens.
const LONGEST_FRAGMENT = 60_000;

/** The values in the address. Other sites add to a link's query, so there only ours count. */
export function readAddress(fields: readonly Field[]): Values {
  const query = [...new URLSearchParams(location.search)].filter(([key]) =>
    fields.some(({ name }) => name === key),
  );
  return Object.fromEntries([...query, ...new URLSearchParams(location.hash.slice(1))]);
}

/**
 * Values travel in the fragment, which is never sent: a host cannot refuse a long word list, or
 * log it. There is none for values too long for a link.
 */
export function fragmentOf(fields: readonly Field[], values: Values): string | undefined {
  const fragment = new URLSearchParams(changedValues(fields, values)).toString();
  return fragment.length > LONGEST_FRAGMENT ? undefined : fragment;
}

export function linkTo(fragment = ''): string {
  return location.origin + location.pathname + (fragment && `#${fragment}`);
}
