import { readName } from '@games/core/remote';
import * as v from 'valibot';
import type { Context } from './context.js';
import { digest } from './secrets.js';
import type { Settings } from './settings.js';

/** Who sent a request. */
export interface Caller {
  readonly address: string;
  /** The host's user, if `identify` found one. */
  readonly user: { readonly id: string; readonly name: string | undefined } | undefined;
  /** Whom a limit counts: the user, or else everyone at the address. */
  readonly person: string;
}

export const PlayerId = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform(String),
  v.regex(/^\P{Cc}{1,200}$/u, 'Expected 1 to 200 characters'),
);

const Identity = v.nullish(v.object({ id: PlayerId, name: v.nullish(v.string(), '') }));

/** A host's user did not choose their name for a game, so a long one is cut rather than refused. */
function shorten(name: string): string | undefined {
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    if (!readName(`${kept}${segment}…`)) break;
    kept += segment;
  }
  return readName(`${kept}…`);
}

export async function callerOf(
  { identify }: Settings,
  request: Request,
  address: string,
): Promise<Caller> {
  const identity = v.parse(Identity, await identify?.(request));
  if (!identity) return { address, user: undefined, person: address };
  const { id, name } = identity;
  const user = { id, name: name.trim() ? (readName(name) ?? shorten(name)) : undefined };
  return { address, user, person: `user:${id}` };
}

/** In a room, a host's user has their own name, and the same seat on any device. */
export function guestOf(
  { seatSecret }: Context,
  { user }: Caller,
): { token?: string; name?: string } {
  return user ? { token: digest(seatSecret, user.id), ...(user.name && { name: user.name }) } : {};
}
