import type { GameErrorCode } from '../engine/error.js';
import type { AnyGame, MoveOf, OptionsOf, ReasonOf, ViewOf } from '../engine/game.js';
import type { HistoryEntry, Match } from '../engine/match-types.js';
import type { GameResult, SessionNotice, SessionState, Stats } from './state.js';

declare global {
  // The core is compiled without the DOM's types. Where a host has them, this is their signal.
  interface AbortSignal {
    readonly aborted: boolean;
  }
}

/** Where a session is kept. `localStorage` and React Native's `AsyncStorage` both fit. */
export interface SessionStorage {
  /** The text under a key, or `null`. It throws or rejects if the store cannot be reached. */
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  /** Keeps the text. It throws or rejects if it could not. */
  setItem(key: string, text: string): unknown;
  /** Forgets a key. Without it, a key that is to be forgotten is given empty text. */
  removeItem?(key: string): unknown;
  /** Calls `listener` when someone else may have changed the key. Returns the unsubscribe. */
  subscribe?(key: string, listener: () => void): () => void;
}

/** The commands that a host may turn off. Each is on unless it is `false`. */
export type SessionAllow = Partial<
  Record<'undo' | 'hint' | 'restart' | 'next', boolean | undefined>
>;

/** A daily puzzle that an editor schedules. */
export interface DailySettings<G extends AnyGame = AnyGame> {
  /** The day to show, as `'YYYY-MM-DD'`. By default, the newest that has a puzzle. */
  date?: string | undefined;
  /** The first day of the archive. */
  from?: string | undefined;
  /** Whose midnight, such as `'Europe/London'`. By default, the player's own. */
  timeZone?: string | undefined;
  /** A day off neither adds to a streak nor breaks it. */
  hasPuzzle?: ((date: string) => boolean) | undefined;
  /** A day's options, laid over the others. It is asked only for a day that has come, when first opened. */
  puzzle?:
    | ((date: string, request: { signal: AbortSignal }) => OptionsOf<G> | PromiseLike<OptionsOf<G>>)
    | undefined;
}

/** How to run a session. */
export interface SessionSettings<G extends AnyGame> {
  /** The options of the first game. */
  options?: OptionsOf<G> | undefined;
  /** A match that the host owns and may drive, in place of `options`. */
  match?: Match<G> | undefined;
  /** Where to keep the run. */
  storage?: SessionStorage | undefined;
  /** The key to keep it under. With none, nothing is stored. */
  storageKey?: string | undefined;
  /** A store on this device that answers at once. It holds a copy of what goes to a `storage` that answers later. */
  backup?: SessionStorage | null | undefined;
  /** Names a writer that never runs twice at once, such as a server. By default each session is a new one. */
  device?: string | undefined;
  /** Turns off any of undo, hint, restart and next. */
  allow?: SessionAllow | undefined;
  /** Plays the puzzle of a date, `'YYYY-MM-DD'`. `true` is the player's own date. */
  daily?: string | boolean | DailySettings<G> | undefined;
  /** Milliseconds on a clock that times the game. By default, a monotonic one. */
  now?: (() => number) | undefined;
  /** Milliseconds since 1970, for dates and results. By default, `Date.now`. */
  calendar?: (() => number) | undefined;
  /** How an ended game counts. By default it is won if `status` is `'won'`, with no score. */
  result?: ((view: ViewOf<G>) => GameResult) | undefined;
  /** Shows a seeded game's first position while storage is unread, as a server's render needs. */
  preview?: boolean | undefined;
  /** Another session's `record()`. Its game goes on if these options mean the same. */
  record?: string | undefined;
}

/** What a player or a host may ask of any session. */
export type SessionCommand<G extends AnyGame = AnyGame> =
  | { readonly type: 'play'; readonly move: MoveOf<G> }
  | { readonly type: 'hint' | 'undo' | 'redo' | 'restart' | 'next' | 'back' }
  | { readonly type: 'dismiss' }
  /** The clock runs only while every `reason` for a pause has been resumed. */
  | { readonly type: 'pause' | 'resume'; readonly reason?: string }
  /** Starts the next game, with these options over those in play. */
  | { readonly type: 'deal'; readonly options: OptionsOf<G> }
  /** Opens a match's save. */
  | { readonly type: 'load'; readonly save: string }
  /** In a daily game, goes to the puzzle of today or of a past date. */
  | { readonly type: 'day'; readonly date: string }
  /** In a daily game, adds the results in a file from `writeDays`. */
  | { readonly type: 'merge'; readonly file: string };

/** Why a room's or a contest's server refuses a command, or why it was never sent. */
export type RemoteRefusal =
  | 'not-your-turn'
  | 'watching'
  | 'not-over'
  | 'not-open'
  | 'not-owner'
  | 'not-away'
  | 'no-seat'
  | 'no-puzzle'
  | 'bad-name'
  | 'too-few'
  | 'too-fast'
  | 'stale'
  | 'malformed'
  | 'version'
  | 'offline';

/** Why a session refuses a command, where that is not the rules' doing. */
export type SessionRefusal =
  | GameErrorCode
  | 'loading'
  | 'not-allowed'
  | 'not-now'
  | 'unknown-command'
  | 'too-long'
  | RemoteRefusal;

/** What came of a command, or of a change made elsewhere. Every new `state` comes with an event. */
export type SessionEvent<G extends AnyGame = AnyGame> =
  /** `start` is a game that was dealt; `load`, one that was opened. `change` is anything else. */
  | { readonly type: 'start' | 'load' | 'undo' | 'restart' | 'change' }
  | ({ readonly type: 'move' | 'redo'; readonly view: ViewOf<G> } & HistoryEntry<G>)
  | { readonly type: 'hint'; readonly move: MoveOf<G> }
  | {
      readonly type: 'refused';
      /** The `type` of the command. */
      readonly command: string;
      /** The rules' own reason, or the session's. A formatter of the game's wording table gives its sentence. */
      readonly reason: ReasonOf<G> | SessionRefusal;
      /** The move that the rules refused. */
      readonly move?: MoveOf<G>;
      /** A `GameError`'s message, which names the cause. */
      readonly message?: string;
    }
  | {
      readonly type: 'end';
      readonly view: ViewOf<G>;
      readonly stats: Stats;
      readonly result: GameResult;
      /** True only for a deal's first ending, and never for a word that a friend typed. */
      readonly scored: boolean;
      /** The ended match's save. */
      readonly save: string;
    }
  /** The dates that a `merge` gave a result, and those where the file's earlier result took over. */
  | {
      readonly type: 'merge';
      readonly added: readonly string[];
      readonly replaced: readonly string[];
    }
  | { readonly type: 'notice'; readonly notice?: SessionNotice };

/** A player's run of games, here or on a server. `Command` and `Event` are those that a game adds. */
export interface Session<
  G extends AnyGame = AnyGame,
  Extra = unknown,
  Command = never,
  Event = never,
> {
  /** All that a view draws. It is the same object until something changes. */
  readonly state: SessionState<G, Extra>;
  /** The match in play, which discloses any secret. A remote session has none. */
  readonly match?: Match<G>;
  /** Reads storage and starts the clock. It may be called again, and after `stop`. */
  readonly start: () => Promise<void>;
  /** Stops the clock, and resolves once the last write succeeds or fails. */
  readonly stop: () => Promise<void>;
  /** Carries out a command. What came of it is an event. Only a listener's error is thrown. */
  readonly send: (command: SessionCommand<G> | Command) => void;
  /** Calls `listener` with each event, and returns the function that stops it. */
  readonly subscribe: (listener: (event: SessionEvent<G> | Event) => void) => () => void;
  /** The live time of the game, in milliseconds. */
  readonly elapsed: () => number;
  /** Whole commands that finish a partly typed one. Only a local SnowQuest has any. */
  readonly complete: (text: string) => string[];
  /** Whether `day` would accept a date. */
  readonly hasDay?: (date: string) => boolean;
  /** The time by the session's calendar, in milliseconds since 1970. */
  readonly calendar?: () => number;
}

/** A session that runs here, and so has its match. */
export interface LocalSession<
  G extends AnyGame = AnyGame,
  Extra = unknown,
  Command = never,
  Event = never,
> extends Session<G, Extra, Command, Event> {
  /** The match in play. Each game of the run has its own, unless the host brought one. */
  readonly match: Match<G>;
  /** The options of the game in play, with its seed. They disclose any secret. */
  readonly options: OptionsOf<G>;
  /** Whether the game in play was dealt from a seed that the session made up, for want of the host's. */
  readonly hasOwnSeed: boolean;
  /** Replaces the `allow` setting. */
  readonly allow: (allow: SessionAllow) => void;
  /** The game in play, the one behind it and the results, as stored. It discloses any secret. */
  readonly record: () => string;
}
