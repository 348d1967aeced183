import {
  createMatch,
  type AnyGame,
  type HistoryEntry,
  type Match,
  type MatchChange,
  type MoveOf,
  type OptionsOf,
  type PlayResult,
} from '@games/core/engine';
import { createKeeper, type Kept } from './keeper.js';
import type { GameProps, Stats } from './props.js';
import { withNextSeed, type Change, type GameSpec, type SessionState } from './spec.js';
import { createStopwatch } from './stopwatch.js';

type Callbacks<G extends AnyGame> = Pick<GameProps<G, unknown>, 'onMove' | 'onEnd'>;

/** What the host asked for. */
export interface Request<G extends AnyGame> {
  options: OptionsOf<G>;
  fingerprint: number;
  match?: Match<G> | undefined;
  storageKey?: string | undefined;
}

/** A run of games under one set of props: the match in play, its clock, and its stored copy. */
export interface Session<G extends AnyGame, Memo = undefined> {
  state: () => SessionState<G, Memo>;
  stats: () => Stats;
  subscribe: (listener: () => void) => () => void;
  /** Resumes any stored game and starts the clock. Returns the function that stops it all. */
  connect: (callbacks: () => Callbacks<G>) => () => void;
  /** The match to act on, after adopting any newer save from another tab. */
  current: () => Match<G>;
  play: (move: MoveOf<G>) => PlayResult<G>;
  countHint: () => void;
  /** Puts back the record that loading a save has cleared. */
  setStats: (stats: Stats) => void;
  /** Starts a new game. Bad options throw `GameError` and change nothing. */
  deal: (options: OptionsOf<G>) => void;
  /** Whether the host fixed the game, so that there is no other to deal. */
  isFixed: () => boolean;
  /** Deals the next game, or restarts a fixed one. */
  playAgain: () => void;
  /** Only an `insistent` memo replaces a stored game of other options. */
  remember: (memo: Memo, insistent?: boolean) => void;
  notify: (notice: SessionState<G, Memo>['notice']) => void;
}

const NO_AIDS = { undos: 0, hints: 0, restarts: 0 };

/** A save's moves as text, which begins with that of any earlier point of the game. */
const movesIn = (save: string): string =>
  JSON.stringify((JSON.parse(save) as { moves: unknown }).moves).slice(0, -1);

/** Touches nothing outside itself until `connect`, so it is safe to call while rendering. */
export function createSession<G extends AnyGame, Memo>(
  spec: GameSpec<G, Memo>,
  request: Request<G>,
): Session<G, Memo> {
  type State = SessionState<G, Memo>;
  const { game } = spec;
  const listeners = new Set<() => void>();
  const stopwatch = createStopwatch();
  const first = request.match ?? createMatch(game, request.options);

  let state: State = {
    match: first,
    view: first.view,
    isHosted: !!request.match,
    options: request.options,
    aids: NO_AIDS,
    memo: spec.readMemo?.(undefined) as Memo,
    last: { type: 'deal' },
    notice: undefined,
  };
  let callbacks: (() => Callbacks<G>) | undefined;
  let unwatch: (() => void) | undefined;
  let movesReported = 0;
  let isResuming = false;

  const stats = (): Stats => ({ ...state.aids, elapsedMs: stopwatch.read() });
  const isFixed = (): boolean =>
    state.isHosted || [request.options, state.options].every((options) => spec.isFixed?.(options));

  const keeper =
    request.storageKey === undefined
      ? undefined
      : createKeeper(request.storageKey, {
          game: game.id,
          fingerprint: request.fingerprint,
          given: request.options,
          snapshot: () => ({
            options: state.options,
            save: state.match.save(),
            stats: stats(),
            memo: state.memo,
          }),
          resume,
          notify,
        });

  function show(changes: Partial<State>): void {
    state = { ...state, ...changes };
    state.view = state.match.view;
    stopwatch.run(!!callbacks && state.view.status === 'playing' && !document.hidden);
    for (const listener of listeners) listener();
  }

  function resume(kept: Kept): void {
    const { match } = state;
    // A match that the host brought with moves of its own gives way only to a later point of it.
    const isHostAhead =
      state.isHosted &&
      !callbacks &&
      match.canUndo &&
      !movesIn(kept.save).startsWith(movesIn(match.save()));
    if (isHostAhead) return;
    const options = kept.options as OptionsOf<G>;
    const memo = spec.readMemo?.(kept.memo) as Memo;
    game.setup(spec.standIn?.(options) ?? options);
    const isSame = kept.save === match.save();
    try {
      isResuming = true;
      if (!isSame) match.load(kept.save);
    } finally {
      isResuming = false;
    }
    const { elapsedMs, ...aids } = kept.stats;
    stopwatch.set(elapsedMs);
    movesReported = match.history.length;
    show({ options, aids, memo, last: isSame ? state.last : { type: 'load' } });
  }

  function notify(notice: State['notice']): void {
    show({ notice });
  }

  function current(): Match<G> {
    keeper?.pull();
    return state.match;
  }

  function advance(last: Change<G>, changes?: Partial<State>): void {
    state = { ...state, ...changes, last };
    show({ memo: spec.updateMemo?.({ ...state, view: state.match.view }) ?? state.memo });
    keeper?.push(true);
  }

  function report(turns: readonly HistoryEntry<G>[]): void {
    // Any callback may deal again or unmount the game, so all that they need is taken first.
    const [props, after, finalStats] = [callbacks?.() ?? {}, state, stats()];
    const { view, match } = after;
    try {
      for (const turn of turns) props.onMove?.({ ...turn, view });
    } finally {
      if (view.status !== 'playing') {
        props.onEnd?.({ view, match, stats: finalStats });
        spec.afterEnd?.(after, props);
      }
    }
  }

  function onChange({ type }: MatchChange): void {
    if (isResuming) return;
    const { match, aids } = state;
    const { history } = match;
    // A listener of the host's may have played on before this one was called.
    const unreported = history.slice(movesReported);
    movesReported = history.length;

    if (type === 'play' || type === 'redo') {
      const entry = unreported.at(-1);
      if (!entry) return;
      advance({ type, ...entry });
      if (type === 'redo') return;
      report(unreported);
    } else if (type === 'undo') {
      advance({ type }, { aids: { ...aids, undos: aids.undos + 1 } });
    } else {
      // Aids stay on the record of a game restarted midway, but not of one played again.
      const kept = state.view.status === 'playing' ? aids : NO_AIDS;
      stopwatch.set(0);
      advance(
        { type },
        { aids: type === 'load' ? NO_AIDS : { ...kept, restarts: aids.restarts + 1 } },
      );
    }
  }

  function watch(match: Match<G>): void {
    unwatch?.();
    unwatch = match.subscribe(onChange);
    movesReported = match.history.length;
  }

  function deal(options: OptionsOf<G>): void {
    const match = createMatch(game, options);
    watch(match);
    stopwatch.set(0);
    advance({ type: 'deal' }, { match, options, aids: NO_AIDS });
  }

  /** Starts or stops the clock, and stores the time. */
  function checkIn(): void {
    current();
    show({});
    keeper?.push();
  }

  return {
    state: () => state,
    stats,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    connect(latest) {
      const events = [
        [document, 'visibilitychange', checkIn],
        [window, 'pagehide', checkIn],
        [window, 'storage', current],
      ] as const;
      current();
      callbacks = latest;
      watch(state.match);
      checkIn();
      for (const [target, name, listener] of events) target.addEventListener(name, listener);
      return () => {
        for (const [target, name, listener] of events) target.removeEventListener(name, listener);
        unwatch?.();
        checkIn();
        callbacks = undefined;
        show({});
      };
    },
    current,
    play: (move) => current().play(move),
    countHint() {
      show({ aids: { ...state.aids, hints: state.aids.hints + 1 } });
      keeper?.push();
    },
    setStats({ elapsedMs, ...aids }) {
      stopwatch.set(elapsedMs);
      show({ aids });
    },
    deal,
    isFixed,
    playAgain() {
      const match = current();
      if (isFixed()) match.restart();
      else deal(spec.next?.(state.options, state.memo) ?? withNextSeed(state.options));
    },
    remember(memo, insistent) {
      show({ memo });
      keeper?.push(insistent);
    },
    notify,
  };
}
