import type { AnyGame } from '../engine/game.js';
import type { MatchChange } from '../engine/match-types.js';
import { countMoves, lineOf, viewOf, type Timeline } from '../engine/timeline.js';
import { mergeRecords } from './merge.js';
import type { Puzzle } from './puzzle.js';
import { EMPTY_RECORD, type GameFacts, type KeptGame, type SessionRecord } from './record.js';
import type { SessionRules, Situation } from './rules.js';
import type { Settings } from './settings.js';
import type { DailyState, SessionChange, SessionNotice } from './state.js';
import type { SessionAllow, SessionEvent } from './types.js';

/** The time, as the driver read it. */
export interface Moment {
  /** On the clock that times a game. */
  readonly now: number;
  /** Milliseconds since 1970. */
  readonly calendar: number;
  /** In a daily game, the date. */
  readonly today: string;
}

export interface InPlay {
  readonly game: GameFacts;
  readonly timeline: Timeline;
}

/** All that a session knows. It is never changed, only replaced. */
export interface Model {
  readonly rules: SessionRules;
  readonly settings: Settings;
  readonly allow: SessionAllow;
  readonly device: string;
  /** For a game that the host gave no seed, and for a new record's id. */
  readonly seed: string;
  readonly at: Moment;
  /** The latest time that was stamped, here or in any record that arrived. */
  readonly stampedAt: number;

  /** `'unread'` until storage has answered. Only a day's puzzle can then keep it from `'ready'`. */
  readonly status: 'unread' | DailyState['status'];
  /** Why a day's puzzle failed. */
  readonly error?: string | undefined;
  readonly puzzle: Puzzle;
  /** The day that the session opened on. */
  readonly firstDate?: string | undefined;
  /** Until the model is ready, this is only what to show meanwhile. */
  readonly play?: InPlay | undefined;
  readonly isPlaceholder: boolean;
  readonly last: SessionChange<AnyGame>;
  readonly isHostDriven: boolean;
  readonly notice?: SessionNotice | undefined;

  readonly isStarted: boolean;
  /** The reasons for which the clock is paused. */
  readonly pauses: readonly unknown[];
  /** The game's time up to `since`, when the clock last began to run. */
  readonly clock: { readonly ms: number; readonly since?: number | undefined };

  /** All that is kept, but for the game in play. */
  readonly record: SessionRecord;
  /** Records that are not known to be this player's. */
  readonly setAside: readonly SessionRecord[];
  /** Whether this session gave the record its id, and has not yet read that back. */
  readonly isFirstWriter: boolean;
  readonly isFailing: boolean;
  /** When the latest note was made, until storage has it. */
  readonly unsavedNoteAt?: number | undefined;

  /** What the present step has come to so far. Both are empty between steps. */
  readonly events: readonly SessionEvent[];
  readonly effects: readonly Effect[];
}

export type Input =
  | { readonly type: 'command'; readonly command: Record<string, unknown> }
  | { readonly type: 'start' | 'stop' }
  /** Asks for something to show until the model is ready. */
  | { readonly type: 'preview' }
  | { readonly type: 'allow'; readonly allow: SessionAllow }
  /** What the store holds, if anything. */
  | { readonly type: 'record'; readonly record: SessionRecord | undefined }
  /** What the backup holds, the latest first. */
  | { readonly type: 'backup'; readonly records: readonly SessionRecord[] }
  /** The store accepted a record with these ids, as it was at that stamp. */
  | { readonly type: 'written'; readonly ids: readonly string[]; readonly stampedAt: number }
  /** An exchange with the store is over, or it found text that it had to pass over. */
  | { readonly type: 'synced'; readonly outcome: 'done' | 'failed' | 'damaged' }
  | {
      readonly type: 'puzzle';
      readonly date: string;
      readonly options?: unknown;
      readonly error?: string;
    }
  /** The host moved the match. `'missed'` is any change that was made while nobody listened. */
  | {
      readonly type: 'match';
      readonly change: MatchChange['type'] | 'missed';
      readonly timeline: Timeline;
    };

export type Effect =
  | { readonly type: 'write' | 'backup' }
  | { readonly type: 'fetch'; readonly date: string }
  /** Brings the match that the host sees up to date. `'deal'` is another game altogether. */
  | {
      readonly type: 'match';
      readonly change: MatchChange['type'] | 'deal';
      readonly timeline: Timeline;
    }
  /** Tells of an event once storage has been tried. */
  | { readonly type: 'report'; readonly make: (situation: Situation) => { type: string } };

export const emit = (model: Model, event: SessionEvent): Model => ({
  ...model,
  events: [...model.events, event],
});

export const request = (model: Model, effect: Effect): Model => ({
  ...model,
  effects: [...model.effects, effect],
});

export function notify(model: Model, notice: SessionNotice | undefined): Model {
  if (notice === model.notice) return model;
  return emit({ ...model, notice }, { type: 'notice', ...(notice && { notice }) });
}

/** A model with a new time to stamp, which is later than any that it knows of. */
export const tick = (model: Model): Model => ({
  ...model,
  stampedAt: Math.max(model.at.calendar, model.stampedAt + 1),
});

/** The game in play, or what stands in for it, where the caller knows that there is one. */
export const playOf = (model: Model): InPlay => model.play as InPlay;

export const isOver = ({ rules }: Model, timeline: Timeline): boolean =>
  viewOf(rules.game, timeline).status !== 'playing';

/** A host's clock may be set back, and no game takes less than no time. */
export const elapsedAt = ({ clock: { ms, since } }: Model, now: number): number =>
  ms + (since === undefined ? 0 : Math.max(0, now - since));

/** Reads the clock, or sets it, and lets it run on if a game is being played. */
export function setClock(model: Model, ms = elapsedAt(model, model.at.now)): Model {
  const { status, isStarted, pauses, play, at } = model;
  const isRunning = status === 'ready' && isStarted && !pauses.length && !play?.game.isOver;
  return { ...model, clock: { ms, since: isRunning ? at.now : undefined } };
}

export function keptGameOf({ game, timeline }: InPlay, elapsedMs = game.stats.elapsedMs): KeptGame {
  const stats = { ...game.stats, elapsedMs };
  return {
    ...game,
    stats,
    setup: timeline.setup,
    moves: lineOf(timeline),
    cursor: countMoves(timeline),
  };
}

/** All that is kept, with the game in play. */
export function recordOf(model: Model): SessionRecord {
  if (model.status !== 'ready') return model.record;
  const game = keptGameOf(playOf(model), Math.round(model.clock.ms));
  return mergeRecords(model.record, { ...EMPTY_RECORD, games: [game] });
}
