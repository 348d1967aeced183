import type { AnyGame } from './game.js';
import type { HistoryEntry, Match, MatchChange } from './match-types.js';
import { countMoves, entriesOf, type Timeline } from './timeline.js';

// Registered, so that the ES and CommonJS copies of this package read each other's matches.
export const INSIDE = Symbol.for('@games/core/match');

/** Where a match's timeline is held. */
export interface Holder {
  get: () => Timeline;
  /** Replaces the timeline, and tells whoever listens. */
  set: (timeline: Timeline, type: MatchChange['type']) => void;
  subscribe: Match['subscribe'];
  /** Like `subscribe`, but called before any listener of the host's can change the match again. */
  watch: Match['subscribe'];
}

/** What the core's own layers may ask of a match. */
export interface Inside<G extends AnyGame> {
  /** The moves so far. */
  entries: () => readonly HistoryEntry<G>[];
  /** The last few of them, at a cost that does not grow with the match. */
  latest: (most: number) => readonly HistoryEntry<G>[];
  count: () => number;
  /** The state of the rules as it is now. */
  state: () => ReturnType<G['start']>;
}

export const isMatch = (value: unknown): value is Match => INSIDE in Object(value);

export const holderOf = (match: object): Holder => (match as { [INSIDE]: Holder })[INSIDE];

export function insideOf<G extends AnyGame>(match: Match<G>): Inside<G> {
  const { get } = holderOf(match);
  return {
    entries: () => match.history,
    latest: (most) => entriesOf(get(), most) as HistoryEntry<G>[],
    count: () => countMoves(get()),
    state: () => get().state as ReturnType<G['start']>,
  };
}
