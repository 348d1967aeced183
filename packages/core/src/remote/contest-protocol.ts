import * as v from 'valibot';
import type { ContestState } from '../session/contest-state.js';
import type { SessionState } from '../session/state.js';

/** A command or an event, of any game. */
const Typed = v.looseObject({ type: v.string() });
const Standings = v.looseObject({
  phase: v.picklist(['waiting', 'open', 'closed']),
  players: v.number(),
  finished: v.number(),
  leaders: v.array(v.looseObject({ isFinished: v.boolean() })),
});
const Shown = v.looseObject({ view: v.looseObject({ status: v.string() }) });

/** What any answer may bring besides the game. Whatever is left out has not changed. */
const news = {
  contest: v.optional(v.custom<ContestState>((value) => v.is(Standings, value))),
  /** How long the wait has left. A time of day would be wrong on a device whose clock is. */
  startsIn: v.optional(v.number()),
  /** Why this request's command came to nothing. */
  refusal: v.optional(Typed),
  /** For a player who sent none. */
  token: v.optional(v.string()),
};

const Snapshot = v.object({
  ...news,
  type: v.literal('state'),
  /** A daily contest's date, a race's round, or else empty. */
  puzzle: v.string(),
  /** Names this state. A `hello` that has it is answered with `same`. */
  seen: v.string(),
  /** The position, which the next command is sent against. */
  at: v.number(),
  /** The game's live time. */
  ms: v.number(),
  /** Absent while there is no puzzle to show. It has `last` only if this request moved the match. */
  state: v.optional(v.custom<Partial<SessionState>>((value) => v.is(Shown, value))),
  /** What came of this request's command. */
  events: v.optional(v.array(Typed)),
  /** The `end` of a game that was finished before this request. */
  ending: v.optional(Typed),
  /** The `id` of the player's last accepted command. */
  receipt: v.optional(v.string()),
  /** The dates of the archive that have no puzzle. */
  daysOff: v.optional(v.array(v.string())),
});

export const Answer = v.variant('type', [Snapshot, v.object({ ...news, type: v.literal('same') })]);

export type Snapshot = v.InferOutput<typeof Snapshot>;
export type Answer = v.InferOutput<typeof Answer>;
