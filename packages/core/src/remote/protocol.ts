import * as v from 'valibot';
import { isRecord } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import type { SessionState } from '../session/state.js';
import type { SessionRefusal } from '../session/types.js';
import type { Patch } from './patch.js';

/** Every message carries this as `v`. */
export const VERSION = 1;
/** The most that a guest's message may hold. */
export const MOST_BYTES = 4096;

/** A command or an event, of any game. */
export interface Typed {
  readonly type: string;
  readonly [field: string]: unknown;
}

const count = v.pipe(v.number(), v.safeInteger());
const id = v.pipe(v.string(), v.maxLength(40));
const typed = v.looseObject({ type: v.string() });

/** 22 such characters can hold 128 bits. */
const tokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/));

/** The last command that a player had accepted, and the position that it led to. */
export const receiptSchema = v.object({ id, at: count });

/** Opens a connection, with any `token`. With `seen`, it asks for what came after that serial. */
const hello = v.object({
  type: v.literal('hello'),
  seen: v.optional(count),
  token: v.optional(tokenSchema),
});

/** It counts only while the game stands at the position `at`. Its `id` stays if it is sent again. */
const command = v.object({ type: v.literal('command'), id, at: count, command: typed });

export const guestMessageSchema = v.variant('type', [hello, command]);

const news = {
  /** Rises by one with each change that guests are told of. */
  serial: count,
  /** The position: it rises with each command that changes the game, and outlives the process. */
  at: count,
  /** The game's live time. */
  ms: v.number(),
  events: v.array(typed),
};

// The rest of a state is the game's own, and this layer knows no game.
const stateShape = v.object({ phase: v.string(), last: v.object({ serial: v.number() }) });
const patch = v.optional(v.custom<Patch>(isRecord));

/** The whole state, with the `end` event if the game has ended. */
const snapshot = v.object({
  type: v.literal('state'),
  ...news,
  /** The first serial of this run of the room. Serials of different runs cannot be compared. */
  run: count,
  state: v.custom<SessionState>((state) => v.is(stateShape, state)),
  receipt: v.optional(receiptSchema),
});

/** What has changed since the serial before. `done` is the `id` of this guest's command. */
const change = v.object({
  type: v.literal('change'),
  ...news,
  patch,
  own: v.object({ patch, done: v.optional(id) }),
});

export const roomMessageSchema = v.variant('type', [
  snapshot,
  change,
  // It goes only to the sender, and has no `id` if the message could not be read.
  v.object({ type: v.literal('refused'), id: v.optional(id), event: typed }),
  // It answers a `hello` from a guest that has missed nothing.
  v.object({ type: v.literal('same') }),
  // The host turns the guest away, which then stops dialling.
  v.object({ type: v.literal('closed'), reason: v.string() }),
]);

export type Receipt = v.InferOutput<typeof receiptSchema>;
export type CommandMessage = v.InferOutput<typeof command>;
export type GuestMessage = v.InferOutput<typeof guestMessageSchema>;
export type Snapshot = v.InferOutput<typeof snapshot>;
export type Change = v.InferOutput<typeof change>;
export type RoomMessage = v.InferOutput<typeof roomMessageSchema>;

export function write(message: GuestMessage | RoomMessage): string {
  return JSON.stringify({ v: VERSION, ...message });
}

/** A message of this version that fits the schema, or why the text is not one. */
export function read<Message>(
  schema: v.GenericSchema<unknown, Message>,
  text: string,
): Message | 'malformed' | 'version' {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return 'malformed';
  }
  if (!isRecord(json) || json.v === undefined) return 'malformed';
  if (json.v !== VERSION) return 'version';
  const { success, output } = v.safeParse(schema, json);
  return success ? (output as Message) : 'malformed';
}

/** Returns `token` if it is one, or throws a `GameError` that does not repeat it. */
export function checkToken(token: unknown): string {
  if (v.is(tokenSchema, token)) return token;
  throw new GameError('invalid-option', 'token must be 22 to 64 letters, digits, "-" or "_".');
}

/** Why a command is refused before the rules see it. */
export type Reason = SessionRefusal | 'game-over';

export function refusal(command: string, reason: Reason): Typed {
  return { type: 'refused', command, reason };
}
