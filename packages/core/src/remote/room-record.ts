import * as v from 'valibot';
import { GameError } from '../engine/error.js';
import { freshCount } from './platform.js';
import { receiptSchema } from './protocol.js';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

// A player is named by their seat in the first game, here and in each list.
const shared = {
  /** The position that a command must have been sent against. */
  at: count,
  /** Stands in for `state.last.serial`, which starts again in a new process. */
  changes: count,
  /** Each player's last accepted command. */
  receipts: v.array(v.nullable(receiptSchema)),
  /** The players who have asked for the next game. */
  ready: v.array(count),
  /** Whether the setter, in a game that has one, has yet to set the puzzle. */
  isSetting: v.boolean(),
};

const current = v.object({
  version: v.literal(2),
  ...shared,
  /** How many seats the players have moved on since the first game. */
  shift: count,
  /** Each player's name, `''` if they gave none, or `null` while the seat is free. */
  names: v.array(v.nullable(v.string())),
  /** What the `end` event held besides the state, for a guest who missed it. */
  ending: v.optional(v.object({ result: v.looseObject({}), scored: v.boolean() })),
});

/** In version 1 only Hangman's two players changed seats, and `setter` was the player in seat 1. */
const first = v.object({ version: v.literal(1), ...shared, setter: v.picklist([0, 1]) });

/** What a room knows that its session does not. */
export type RoomRecord = v.InferOutput<typeof current>;

export function freshRecord(): RoomRecord {
  const at = freshCount();
  return {
    version: 2,
    at,
    changes: at,
    receipts: [],
    ready: [],
    isSetting: true,
    shift: 0,
    names: [],
  };
}

/** Stored text that fits a schema. Throws a `GameError` that names the field at fault, but no value. */
export function parseStored<Stored>(
  name: string,
  schema: v.GenericSchema<unknown, Stored>,
  text: string,
): Stored {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]);
  const cause =
    field === 'version' ? 'is of a later version' : `is damaged${field ? ` in "${field}"` : ''}`;
  throw new GameError('invalid-save', `record must be the text of ${name}, but ${cause}.`);
}

export function readRecord(text: string): RoomRecord {
  const record = parseStored('room.record()', v.variant('version', [current, first]), text);
  if (record.version === 2) return record;
  const { setter, ...rest } = record;
  // Whoever has moved holds a seat. The others are known as they come back.
  const names = record.receipts.map((receipt) => receipt && '');
  return { ...rest, version: 2, shift: 1 - setter, names };
}
