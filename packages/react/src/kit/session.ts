import {
  createMatch,
  type AnyGame,
  type Match,
  type MatchChange,
  type MoveOf,
  type OptionsOf,
  type PlayResult,
} from '@games/core/engine';
import type { GameProps, Stats } from './props.js';
import { readRecord, writeRecord } from './record.js';
import { withNextSeed, type Change, type GameSpec, type SessionState } from './spec.js';
import { createStopwatch } from './stopwatch.js';
import { openSlot } from './storage.js';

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
  remember: (memo: Memo) => void;
  notify: (notice: SessionState<G, Memo>['notice']) => void;
}

const NO_AIDS = { undos: 0, hints: 0, restarts: 0 };

/** Touches nothing outside itself until `connect`, so it is safe to call while rendering. */
export function createSession<G extends AnyGame, Memo>(
  spec: GameSpec<G, Memo>,
  request: Request<G>,
): Session<G, Memo> {
  type State = SessionState<G, Memo>;
  const { game } = spec;
  const listeners = new Set<() => void>();
  const stopwatch = createStopwatch();
  const slot = request.storageKey === undefined ? undefined : openSlot(request.storageKey);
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
  let holdsOtherGame = false;
  let couldSave = true;

  const stats = (): Stats => ({ ...state.aids, elapsedMs: stopwatch.read() });
  const isFixed = (): boolean =>
    state.isHosted || [request.options, state.options].every((options) => spec.isFixed?.(options));

  function show(changes: Partial<State>): void {
    state = { ...state, ...changes };
    state.view = state.match.view;
    stopwatch.run(!!callbacks && state.view.status === 'playing' && !document.hidden);
    for (const listener of listeners) listener();
  }

  function store(): void {
    if (!slot) return;
    const { fingerprint } = request;
    const { match, options, memo } = state;
    const notice = slot.push(
      writeRecord({
        game: game.id,
        fingerprint,
        options,
        save: match.save(),
        stats: stats(),
        memo,
      }),
    );
    holdsOtherGame = false;
    // Said once, so a notice that the player closed stays closed.
    if (couldSave === !!notice) show({ notice });
    couldSave = !notice;
  }

  function resume(text: string): void {
    const record = readRecord(text, game.id);
    holdsOtherGame = record.fingerprint !== request.fingerprint;
    if (holdsOtherGame) return;
    const options = record.options as OptionsOf<G>;
    const memo = spec.readMemo?.(record.memo) as Memo;
    game.setup(spec.standIn?.(options) ?? options);
    const isSame = record.save === state.match.save();
    try {
      isResuming = true;
      if (!isSame) state.match.load(record.save);
    } finally {
      isResuming = false;
    }
    const { elapsedMs, ...aids } = record.stats;
    stopwatch.set(elapsedMs);
    movesReported = state.match.history.length;
    show({ options, aids, memo, last: isSame ? state.last : { type: 'load' } });
  }

  function current(): Match<G> {
    const notice = slot?.pull(resume);
    if (notice && couldSave) show({ notice });
    return state.match;
  }

  function advance(last: Change<G>, changes?: Partial<State>): void {
    state = { ...state, ...changes, last };
    show({ memo: spec.updateMemo?.({ ...state, view: state.match.view }) ?? state.memo });
    store();
  }

  function onChange({ type }: MatchChange): void {
    if (isResuming) return;
    const { match, aids } = state;
    const { history, view } = match;
    // A listener of the host's may have played on before this one was called.
    const unreported = history.slice(movesReported);
    movesReported = history.length;

    if (type === 'play' || type === 'redo') {
      const entry = unreported.at(-1);
      if (!entry) return;
      advance({ type, ...entry });
      if (type === 'redo') return;
      const ending = { view, match, stats: stats() };
      for (const turn of unreported) callbacks?.().onMove?.({ ...turn, view });
      if (view.status !== 'playing') callbacks?.().onEnd?.(ending);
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

  /** Keeps the time. Only a move may replace a stored game of other options. */
  function checkIn(): void {
    current();
    show({});
    if (!holdsOtherGame) store();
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
      callbacks = latest;
      watch(state.match);
      checkIn();
      for (const [target, name, listener] of events) target.addEventListener(name, listener);
      return () => {
        for (const [target, name, listener] of events) target.removeEventListener(name, listener);
        unwatch?.();
        callbacks = undefined;
        checkIn();
      };
    },
    current,
    play: (move) => current().play(move),
    countHint() {
      show({ aids: { ...state.aids, hints: state.aids.hints + 1 } });
      store();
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
      else deal((spec.next ?? withNextSeed)(state.options));
    },
    remember(memo) {
      show({ memo });
      store();
    },
    notify(notice) {
      show({ notice });
    },
  };
}
