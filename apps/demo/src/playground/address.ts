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

/** Whether this is a link for players, or what is left of one. */
export function isForPlayers({ view = '' }: Values): boolean {
  return view.startsWith('g');
}

/**
 * What a link may have said before a message took a bracket or a full stop into it, or cut it short.
 * Only what follows a whole list is given up: anything else could deal another game.
 */
export function mendingsOf(asked: Values, list = ''): Values[] {
  const before = Object.entries(asked);
  const [name = '', value = ''] = before.pop() ?? [];
  const trimmed = { ...asked, [name]: value.replace(/[\s\p{Pe}\p{Pf}\p{Po}>]+$/u, '') };
  const shorter = Object.fromEntries(before);
  return list in shorter && isForPlayers(asked) ? [trimmed, shorter] : [trimmed];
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
