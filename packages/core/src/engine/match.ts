import { checkFields } from './check.js';
import type { AnyGame, OptionsOf, SetupOf } from './game.js';
import { INSIDE, type Inside } from './inside.js';
import { createListeners } from './listeners.js';
import type { Match, MatchChange } from './match-types.js';
import { readSave, writeSave } from './save.js';
import { createTimeline, MAX_MOVES, type Timeline } from './timeline.js';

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
  // A set-up passed without the braces would otherwise skip the check.
  const { setup } = checkFields('expected', expected ?? {}, ['setup']);
  return openMatch(game, readSave(game, text, setup)) as Match<G>;
}

function openMatch(game: AnyGame, timeline: Timeline): Match {
  const watchers = createListeners<MatchChange>();
  const listeners = createListeners<MatchChange>();
  let undone: unknown[] = [];
  let view: Match['view'] | undefined;
  let history: Match['history'] | undefined;

  const isFull = (): boolean => timeline.entries.length >= MAX_MOVES;
  const currentView = (): Match['view'] => (view ??= game.view(timeline.state()));

  function announce(type: MatchChange['type']): void {
    view = history = undefined;
    const faults = [...watchers.tell({ type }), ...listeners.tell({ type })];
    if (faults.length) throw faults[0];
  }

  function replace(type: 'restart' | 'load', next: Timeline): void {
    timeline = next;
    undone = [];
    announce(type);
  }

  const inside: Inside<AnyGame> = {
    entries: () => timeline.entries,
    state: () => timeline.state(),
    watch: watchers.add,
  };

  const match: Match = {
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
    subscribe: listeners.add,
    save: () => writeSave(game, timeline),
    load(text) {
      replace('load', readSave(game, text));
    },
    toJSON: () => ({ game: game.id, view: currentView() }),
  };
  return Object.defineProperty(match, INSIDE, { value: inside });
}
