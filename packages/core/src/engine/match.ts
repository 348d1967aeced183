import { checkFields } from './check.js';
import type { AnyGame, OptionsOf, SetupOf } from './game.js';
import { INSIDE, type Holder } from './inside.js';
import { createListeners } from './listeners.js';
import type { Match, MatchChange } from './match-types.js';
import { readSave, writeSave } from './save.js';
import {
  countMoves,
  entriesOf,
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

  return matchOver(game, {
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

/** A match whose timeline is held elsewhere. */
export function matchOver(game: AnyGame, holder: Holder): Match {
  const { get, set } = holder;
  const isFull = (): boolean => countMoves(get()) >= MAX_MOVES;
  let copied: { timeline: Timeline; history: Match['history'] } | undefined;

  function rewind(type: 'undo' | 'redo', next: Timeline | undefined): boolean {
    if (next) set(next, type);
    return !!next;
  }

  const match: Match = {
    game,
    get view() {
      return viewOf(game, get());
    },
    get setup() {
      return get().setup;
    },
    get history() {
      const timeline = get();
      if (copied?.timeline !== timeline) {
        copied = { timeline, history: Object.freeze(entriesOf(timeline)) };
      }
      return copied.history;
    },
    get canUndo() {
      return !!get().played;
    },
    get canRedo() {
      return !!get().undone;
    },
    play(move) {
      const verdict = playOn(game, get(), move);
      if (!verdict.ok) return verdict;
      set(verdict.timeline, 'play');
      return { ok: true, events: verdict.events };
    },
    moves: () => (isFull() ? [] : game.moves(get().state)),
    hint: () => (isFull() ? undefined : game.hint(get().state)),
    undo: () => rewind('undo', undoOn(game, get())),
    redo: () => rewind('redo', redoOn(game, get())),
    restart: () => set(startTimeline(game, get().setup), 'restart'),
    subscribe: holder.subscribe,
    save: () => writeSave(game, get()),
    load: (text) => set(readSave(game, text), 'load'),
    toJSON: () => ({ game: game.id, view: match.view }),
  };
  return Object.defineProperty(match, INSIDE, { value: holder });
}
