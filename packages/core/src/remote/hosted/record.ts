import * as v from 'valibot';
import { checkText } from '../../engine/check.js';
import { checkName } from '../names.js';
import { createSecretSeed, secureText } from '../platform.js';
import { checkToken } from '../protocol.js';
import { parseStored } from '../room-record.js';

const shared = {
  game: v.string(),
  seed: v.string(),
  /** When it was made and when it last changed, in milliseconds since 1970. */
  madeAt: v.number(),
  keptAt: v.number(),
  /** The session's record, and when that was written. */
  session: v.optional(v.object({ text: v.string(), at: v.number() })),
  room: v.optional(v.string()),
};

const holder = v.object({ token: v.string(), pass: v.string() });

const current = v.object({
  version: v.literal(2),
  ...shared,
  /** Who holds each seat of the first game. The first is the host. */
  holders: v.array(v.nullable(holder)),
  /** The host's name, until the room has a record of its own. */
  hostName: v.optional(v.string()),
});

const first = v.object({ version: v.literal(1), ...shared, tokens: v.array(v.string()) });

/** All that is kept of a hosted room. It is written whole, so its parts always agree. */
export type HostedRecord = v.InferOutput<typeof current>;
export type Holder = v.InferOutput<typeof holder>;

export function holderOf(token: string): Holder {
  return { token, pass: secureText(4) };
}

/** What a new room is made of. */
export interface NewRoom {
  /** The name that `createSession` knows the game by. */
  game: string;
  /** The secret of the host, who has seat 0. */
  token: string;
  /** What the host is called. */
  name?: string | undefined;
}

/** The record of a new room, for `hostRoom`. Throws `GameError` for a bad token or name. */
export function createRoomRecord({ game, token, name }: NewRoom): string {
  const madeAt = Date.now();
  const record: HostedRecord = {
    version: 2,
    game: checkText('game', game, 1, 100),
    seed: createSecretSeed(),
    madeAt,
    keptAt: madeAt,
    holders: [holderOf(checkToken(token))],
    hostName: name ? checkName(name) : undefined,
  };
  return JSON.stringify(record);
}

export function readHostedRecord(text: string): HostedRecord {
  const record = parseStored('a hosted room', v.variant('version', [current, first]), text);
  if (record.version === 2) return record;
  const { tokens, ...rest } = record;
  return { ...rest, version: 2, holders: tokens.map(holderOf) };
}
