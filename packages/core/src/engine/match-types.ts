import type { AnyGame, EventOf, MoveOf, ReasonOf, SetupOf, ViewOf } from './game.js';

/** A move that was played, and what it made happen. */
export interface HistoryEntry<G extends AnyGame> {
  /** The move, as it was given. */
  readonly move: MoveOf<G>;
  /** What it made happen, in order. */
  readonly events: readonly EventOf<G>[];
}

/** The answer to `match.play`. A refusal changes nothing. */
export type PlayResult<G extends AnyGame> =
  { ok: true; events: EventOf<G>[] } | { ok: false; reason: ReasonOf<G> | 'too-long' };

/** What a listener is told when a match changes. */
export interface MatchChange {
  /** The call that changed it. */
  readonly type: 'play' | 'undo' | 'redo' | 'restart' | 'load';
}

/** One playing of a game, as in `Match<typeof floodIt>`. Its functions need no `this`. */
export interface Match<G extends AnyGame = AnyGame> {
  /** The rules being played. */
  readonly game: G;
  /** What a player may see. It is the same object until something changes. */
  readonly view: ViewOf<G>;
  /** The settled set-up. It discloses any secret. */
  readonly setup: SetupOf<G>;
  /** Each move so far. It is copied on the first read after a change. */
  readonly history: readonly HistoryEntry<G>[];
  /** Whether there is a move to take back. */
  readonly canUndo: boolean;
  /** Whether there is a move to play again. */
  readonly canRedo: boolean;
  /** Plays a move, or says why not. */
  readonly play: (move: MoveOf<G>) => PlayResult<G>;
  /** The legal moves; none once the game has ended. */
  readonly moves: () => MoveOf<G>[];
  /** A good legal move. It changes nothing, but may disclose a secret. */
  readonly hint: () => MoveOf<G> | undefined;
  /** Takes back the last move; `false` when there is none. */
  readonly undo: () => boolean;
  /** Plays again the move last taken back; `false` when there is none. */
  readonly redo: () => boolean;
  /** Goes back to the start of the same set-up. */
  readonly restart: () => void;
  /** Calls `listener` after each change, and returns the function that stops it. */
  readonly subscribe: (listener: (change: MatchChange) => void) => () => void;
  /** The set-up and the moves, as JSON text. It discloses any secret. */
  readonly save: () => string;
  /** Replaces this match by a saved one. A bad save throws `GameError` and changes nothing. */
  readonly load: (text: string) => void;
  /** A stringified match shows only its view, so logging one gives no secret away. */
  readonly toJSON: () => { game: string; view: ViewOf<G> };
}
