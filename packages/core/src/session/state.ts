import type { AnyGame, MoveOf, ViewOf } from '../engine/game.js';
import type { HistoryEntry } from '../engine/match-types.js';
import type { ContestState } from './contest-state.js';
import type { RoomState } from './room-state.js';

/** How a game was played. */
export interface Stats {
  /** Presses of Undo. One may take back several moves. */
  undos: number;
  /** Hints given. */
  hints: number;
  /** Times that the same game was begun again. */
  restarts: number;
  /** Time since the game began or was restarted, less any time that its tab was hidden. */
  elapsedMs: number;
  /** Times that the player went back to a save. Absent while there are none. */
  restores?: number | undefined;
}

/** How an ended game counts. */
export interface GameResult {
  /** Whether the player won. */
  readonly won: boolean;
  /** The game's one figure, such as misses or moves over par. */
  readonly score?: number | undefined;
  /** How it went, in at most 40 characters that spoil nothing, for sharing. */
  readonly picture?: string | undefined;
}

/** A day's first ending. */
export interface DayResult extends GameResult {
  /** How it was played. */
  readonly stats: Stats;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
}

/** Each day's result, by its date. */
export type DayResults = Readonly<Record<string, DayResult>>;

/** A player's standing in a daily game. */
export interface DailyState {
  /** The day in play, as `'YYYY-MM-DD'`. */
  readonly date: string;
  /** Whether its puzzle is in play, on its way or failed; or the day has not begun, or has none. */
  readonly status: 'ready' | 'loading' | 'failed' | 'early' | 'off';
  /** Why the puzzle failed. A `day` command with the same date tries again. */
  readonly error?: string;
  /** When a day that is `'early'` opens, in milliseconds since 1970. */
  readonly opensAt?: number;
  /** The date now, in the `timeZone` or else for the player. */
  readonly today: string;
  /** The newest day that has come and has a puzzle. */
  readonly latest?: string;
  /** When the puzzle after that one opens, in milliseconds since 1970. */
  readonly nextAt?: number;
  /** The first day of the archive, if the host gave one. */
  readonly from?: string;
  /** Whose midnight it is, if the host said. */
  readonly timeZone?: string;
  /** This day's result. Absent until its first ending. */
  readonly result?: DayResult;
  /** Whether the day has a result, and the game on show is not the one that gave it. */
  readonly isPractice: boolean;
  /** Unless the host named a date, `latest` once it is later than `date`. */
  readonly newDay?: string;
  /** How many days have a result. */
  readonly played: number;
  /** How many of those were won. */
  readonly won: number;
  /** The player's present run of wins, whichever day is on show. It steps over days off. */
  readonly streak: number;
  /** The longest such run. */
  readonly bestStreak: number;
  /** Each day's result. */
  readonly days: DayResults;
}

/** Something that the player must be told. Each is a key of the wording tables. */
export type SessionNotice = 'cannotSave' | 'damagedSave' | 'badFile' | 'editedGame';

/** The latest change to the match, for a view to act out. `serial` rises with each. */
export type SessionChange<G extends AnyGame> = { readonly serial: number } & (
  | ({ readonly type: 'move' | 'redo' } & HistoryEntry<G>)
  | { readonly type: 'start' | 'load' | 'undo' | 'restart' }
);

/** The commands that `state.can` answers for. */
export type SessionAction =
  'play' | 'hint' | 'undo' | 'redo' | 'restart' | 'next' | 'deal' | 'back';

/** All that a view draws. It is plain JSON, and holds no secret of a game in play. */
export interface SessionState<G extends AnyGame = AnyGame, Extra = unknown> {
  /** `'loading'` until the session has started, read its storage and has a game. Only a remote one is ever `'offline'`. */
  readonly phase: 'loading' | 'ready' | 'offline';
  /** Whether `view` only stands in, at the right size, for a game that is not dealt yet. */
  readonly isPlaceholder: boolean;
  /** What a player may see. */
  readonly view: ViewOf<G>;
  /** The aids taken, and the time as of the last change. */
  readonly stats: Stats;
  /** Whether each command would be accepted now. */
  readonly can: Readonly<Record<SessionAction, boolean>>;
  /** Whether each command is part of this run at all, so that its button has a place. */
  readonly offers: Readonly<Record<SessionAction, boolean>>;
  /** The hint on show. It lapses when the match next changes. */
  readonly hinted?: MoveOf<G>;
  /** What the player must be told, until it is dismissed. */
  readonly notice?: SessionNotice;
  /** The latest change. It is the same object until the match changes again. */
  readonly last: SessionChange<G>;
  /** The match's save, once the game has ended. */
  readonly save?: string;
  /** How the game counts, once that is settled. */
  readonly result?: GameResult;
  /** The game that `back` would bring back. `'restored'` is the one that a restore replaced. */
  readonly earlier?: { readonly kind: 'restored' | 'ended' | 'unfinished'; readonly moves: number };
  /** The player's standing, in a daily game. */
  readonly daily?: DailyState;
  /** The room, in a remote session. */
  readonly room?: RoomState;
  /** The standings, in a contest. */
  readonly contest?: ContestState;
  /** What this game's parts need besides the view. */
  readonly game: Extra;
}
