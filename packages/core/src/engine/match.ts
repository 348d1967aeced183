import type { AnyGame, EventOf, MoveOf, OptionsOf, ReasonOf, SetupOf, ViewOf } from './game.js';
import { readSave, writeSave } from './save.js';
import { createTimeline, MAX_MOVES, type Timeline } from './timeline.js';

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

/** Starts a match. Throws `GameError` for a bad option. */
export function createMatch<G extends AnyGame>(game: G, options?: OptionsOf<G>): Match<G> {
  return openMatch(game, createTimeline(game, game.setup(options))) as Match<G>;
}

/**
 * Opens a saved match, replaying and checking each move. With `expected.setup`, a save of any other
 * set-up is refused. Throws `GameError` for a bad save.
 */
export function loadMatch<G extends AnyGame>(
  game: G,
  text: string,
  expected?: { setup?: SetupOf<G> | undefined },
): Match<G> {
  return openMatch(game, readSave(game, text, expected?.setup)) as Match<G>;
}

function openMatch(game: AnyGame, timeline: Timeline): Match {
  const listeners = new Set<(change: MatchChange) => void>();
  let undone: unknown[] = [];
  let view: Match['view'] | undefined;
  let history: Match['history'] | undefined;

  const isFull = (): boolean => timeline.entries.length >= MAX_MOVES;
  const currentView = (): Match['view'] => (view ??= game.view(timeline.state()));

  function announce(type: MatchChange['type']): void {
    view = history = undefined;
    // One listener's fault must not leave the others showing a stale game.
    const faults: unknown[] = [];
    for (const listener of [...listeners]) {
      try {
        if (listeners.has(listener)) listener({ type });
      } catch (fault) {
        faults.push(fault);
      }
    }
    if (faults.length) throw faults[0];
  }

  function replace(type: 'restart' | 'load', next: Timeline): void {
    timeline = next;
    undone = [];
    announce(type);
  }

  return {
    game,
    get view() {
      return currentView();
    },
    get setup() {
      return timeline.setup;
    },
    get history() {
      return (history ??= Object.freeze([...timeline.entries]));
    },
    get canUndo() {
      return timeline.entries.length > 0;
    },
    get canRedo() {
      return undone.length > 0;
    },
    play(move) {
      const verdict = timeline.play(move);
      if (verdict.ok) {
        undone = [];
        announce('play');
      }
      return verdict;
    },
    moves: () => (isFull() ? [] : game.moves(timeline.state())),
    hint: () => (isFull() ? undefined : game.hint(timeline.state())),
    undo() {
      const last = timeline.takeBack();
      if (!last) return false;
      undone.push(last.move);
      announce('undo');
      return true;
    },
    redo() {
      if (!undone.length) return false;
      timeline.play(undone.pop());
      announce('redo');
      return true;
    },
    restart() {
      replace('restart', createTimeline(game, timeline.setup));
    },
    subscribe(listener) {
      // Wrapped, so that two subscriptions of one function end separately.
      const subscription = (change: MatchChange): void => {
        listener(change);
      };
      listeners.add(subscription);
      return () => {
        listeners.delete(subscription);
      };
    },
    save: () => writeSave(game, timeline),
    load(text) {
      replace('load', readSave(game, text));
    },
    toJSON: () => ({ game: game.id, view: currentView() }),
  };
}
