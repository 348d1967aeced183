import { canonicalJson } from '../engine/json.js';
import { hashSeed } from '../engine/random.js';
import type { DayResults, Stats } from './state.js';

export type Options = Readonly<Record<string, unknown>>;

/** An unbroken spell of one device's play at one game: the times of its first and last change. */
export interface Stamp {
  readonly device: string;
  readonly from: number;
  readonly to: number;
}

/** All that is known of a game but its line of moves. */
export interface GameFacts {
  /** What the host asked for: a date, or a hash of its options. Each has its own game in play. */
  readonly puzzle: string;
  /** The same hash, without the options that the host may edit. */
  readonly family?: string | undefined;
  /** The puzzle that it began as, before any such edit. */
  readonly origin?: string | undefined;
  readonly date?: string | undefined;
  /** Names the results and notes that it shares with other games. */
  readonly series: string;
  /** Names the set-up. A restart or a restore is the next `attempt` at the same deal. */
  readonly deal: string;
  readonly attempt: number;
  /** The first of the attempts that share their count of aids. */
  readonly aidsFrom: number;
  /** The options in play, less any list of the host's, which may not fit. */
  readonly options: Options;
  readonly stats: Stats;
  /** The changes that led here. A game that was dealt unasked, and not played, has none. */
  readonly stamps: readonly Stamp[];
  /** Counts the changes that take no stamp, such as a hint or a typed line. */
  readonly edits: number;
  /** When it was dealt or last played. Going back to it does not count. */
  readonly playedAt: number;
  readonly isOver: boolean;
  /** Whether the deal has had its one scored ending, or was never to have one. */
  readonly isSpent: boolean;
  readonly isRestored?: boolean | undefined;
  /** Its `puzzle` hashed the options as they were written, defaults and all. */
  readonly isVersion1?: boolean | undefined;
  readonly hinted?: unknown;
  /** The `at` of the day's result, while the game stands by the play that gave it. */
  readonly resultAt?: number | undefined;
  readonly memo?: unknown;
}

export interface KeptGame extends GameFacts {
  readonly setup: unknown;
  readonly moves: readonly unknown[];
  /** How many of the moves are played. The rest were undone. */
  readonly cursor: number;
}

export interface Entry<Value = unknown> {
  readonly key: string;
  readonly at: number;
  readonly value: Value;
}

/** What several games share. Of two results with one key the first stands, and of two notes the last. */
export interface Series {
  readonly results: readonly Entry[];
  readonly notes: readonly Entry[];
}

/** What is kept under a key. */
export interface SessionRecord {
  /** Tells one player's record from another's. It is empty until a store has accepted the record. */
  readonly ids: readonly string[];
  readonly games: readonly KeptGame[];
  readonly series: Readonly<Record<string, Series>>;
  readonly preferences: readonly Entry[];
  readonly days: DayResults;
}

export const EMPTY_RECORD: SessionRecord = {
  ids: [],
  games: [],
  series: {},
  preferences: [],
  days: {},
};
export const EMPTY_SERIES: Series = { results: [], notes: [] };

/** Released records hold these hashes, so they never change. */
export const hashOf = (value: unknown): string => String(hashSeed(canonicalJson(value)));

export const isEqual = (a: unknown, b: unknown): boolean =>
  a === b || canonicalJson(a) === canonicalJson(b);

export const startsWith = (line: readonly unknown[], start: readonly unknown[]): boolean =>
  start.length <= line.length && start.every((move, index) => isEqual(move, line[index]));

export const compare = <Key extends string | number>(a: Key, b: Key): number =>
  Number(a > b) - Number(a < b);

export const dealOf = (series: string, { seed }: Options, setup: unknown): string =>
  hashOf([series, seed, setup]);

export const sharesAids = (a: GameFacts, b: GameFacts): boolean =>
  a.deal === b.deal && a.aidsFrom === b.aidsFrom;

export const isSameAttempt = (a: GameFacts, b: GameFacts): boolean =>
  sharesAids(a, b) && a.attempt === b.attempt;
