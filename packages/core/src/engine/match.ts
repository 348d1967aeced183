import { checkFields } from './check.js';
import type { AnyGame, OptionsOf, SetupOf } from './game.js';
import { INSIDE, type Holder } from './inside.js';
import { createListeners } from './listeners.js';
import type { Match, MatchChange } from './match-types.js';
import { readSave, writeSave } from './save.js';
import {
  countMoves,
  historyOf,
  MAX_MOVES,
  playOn,
  redoOn,
  startTimeline,
  undoOn,
  viewOf,
  type Timeline,
} from './timeline.js';

/** Starts a match. Throws `GameError` for a bad option. */
export function createMatch<G extends AnyGame>(game: G, options?: OptionsOf<G>): Match<G> {
  return openMatch(game, startTimeline(game, game.setup(options))) as Match<G>;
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
  // A set-up passed without the braces would otherwise skip the check.
  const { setup } = checkFields('expected', expected ?? {}, ['setup']);
  return openMatch(game, readSave(game, text, setup)) as Match<G>;
}

/** A match that holds its own timeline. */
export function openMatch(game: AnyGame, first: Timeline): Match {
  const watchers = createListeners<MatchChange>();
  const listeners = createListeners<MatchChange>();
  let timeline = first;

  return new HeldMatch(game, {
    get: () => timeline,
    set(next, type) {
      timeline = next;
      const faults = [...watchers.tell({ type }), ...listeners.tell({ type })];
      if (faults.length) throw faults[0];
    },
    subscribe: listeners.add,
    watch: watchers.add,
  });
}

/** A match whose timeline is held elsewhere. Its functions need no `this`. */
export class HeldMatch implements Match {
  readonly game: AnyGame;
  readonly [INSIDE]: Holder;
  readonly subscribe: Match['subscribe'];

  constructor(game: AnyGame, holder: Holder) {
    this.game = game;
    this[INSIDE] = holder;
    this.subscribe = holder.subscribe;
  }

  get view(): Match['view'] {
    return viewOf(this.game, this[INSIDE].get());
  }
  get setup(): unknown {
    return this[INSIDE].get().setup;
  }
  get history(): Match['history'] {
    return historyOf(this[INSIDE].get());
  }
  get canUndo(): boolean {
    return !!this[INSIDE].get().played;
  }
  get canRedo(): boolean {
    return !!this[INSIDE].get().undone;
  }

  play: Match['play'] = (move) => {
    const verdict = playOn(this.game, this[INSIDE].get(), move);
    if (!verdict.ok) return verdict;
    this[INSIDE].set(verdict.timeline, 'play');
    return { ok: true, events: verdict.events };
  };
  moves: Match['moves'] = () => (isFull(this) ? [] : this.game.moves(this[INSIDE].get().state));
  hint: Match['hint'] = () => (isFull(this) ? undefined : this.game.hint(this[INSIDE].get().state));
  undo: Match['undo'] = () => rewind(this, 'undo', undoOn);
  redo: Match['redo'] = () => rewind(this, 'redo', redoOn);
  restart: Match['restart'] = () =>
    this[INSIDE].set(startTimeline(this.game, this.setup), 'restart');
  save: Match['save'] = () => writeSave(this.game, this[INSIDE].get());
  load: Match['load'] = (text) => this[INSIDE].set(readSave(this.game, text), 'load');
  toJSON: Match['toJSON'] = () => ({ game: this.game.id, view: this.view });
}

const isFull = (match: HeldMatch): boolean => countMoves(match[INSIDE].get()) >= MAX_MOVES;

function rewind(match: HeldMatch, type: 'undo' | 'redo', move: typeof undoOn): boolean {
  const next = move(match.game, match[INSIDE].get());
  if (next) match[INSIDE].set(next, type);
  return !!next;
}
