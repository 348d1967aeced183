import type { ContestState } from '../session/contest-state.js';
import type { SessionState } from '../session/state.js';
import { tabulate } from './abilities.js';
import type { Answer, Snapshot } from './contest-protocol.js';
import { reuse } from './patch.js';
import { monotonicNow } from './platform.js';
import type { Typed } from './protocol.js';

type State = SessionState & { readonly contest: ContestState };

/** A player's copy of what the server last said. Each method returns the events to tell of. */
export interface ContestMirror {
  readonly state: State;
  /** The last whole state that arrived. */
  readonly snapshot: Snapshot | undefined;
  take: (answer: Answer) => readonly Typed[];
  /** The server is out of reach; with an `error`, for good. */
  cut: (error?: ContestState['error']) => readonly Typed[];
  elapsed: () => number;
}

const NOTHING = tabulate(() => false);

/** A player who imports no game cannot make up a view, so this has none. */
const BLANK = {
  phase: 'loading',
  isPlaceholder: true,
  stats: { undos: 0, hints: 0, restarts: 0, elapsedMs: 0 },
  can: NOTHING,
  offers: NOTHING,
  last: { serial: 0, type: 'start' },
  contest: { phase: 'waiting', players: 0, finished: 0, leaders: [] },
} satisfies Omit<State, 'view' | 'game'> as unknown as State;

export function createContestMirror(): ContestMirror {
  let told = BLANK;
  let state = told;
  let snapshot: Snapshot | undefined;
  let heardAt = 0;

  function show(next: State, events: readonly Typed[]): readonly Typed[] {
    const before = state;
    state = reuse(state, next);
    return state !== before && !events.length ? [{ type: 'change' }] : events;
  }

  function contestIn({ contest, startsIn }: Answer): ContestState {
    if (!contest) return told.contest;
    if (startsIn === undefined) return contest;
    // The first estimate stands, so that a countdown does not jitter with each answer.
    return { ...contest, startsAt: told.contest.startsAt ?? Date.now() + startsIn };
  }

  /** What to tell of a game that this session's own command did not just bring about. */
  function eventsOnOpening(next: Snapshot): Typed[] {
    const isSamePuzzle = snapshot?.state && snapshot.puzzle === next.puzzle;
    if (!next.state || (isSamePuzzle && snapshot?.at === next.at)) return [];
    const missed = isSamePuzzle && !told.contest.isFinished && next.ending;
    return [{ type: 'load' }, ...(missed ? [missed] : [])];
  }

  function replace(next: Snapshot): readonly Typed[] {
    const events = next.events ?? eventsOnOpening(next);
    const change = next.events ? next.state?.last : events.length && ({ type: 'load' } as const);
    const last = change ? { ...change, serial: told.last.serial + 1 } : told.last;
    const daily = next.state && told.daily;
    const contest = contestIn(next);
    told = { ...BLANK, ...(daily && { daily }), ...next.state, phase: 'ready', last, contest };
    snapshot = next;
    heardAt = monotonicNow();
    return events;
  }

  return {
    get state() {
      return state;
    },
    get snapshot() {
      return snapshot;
    },
    take(answer) {
      if (answer.type !== 'state') told = { ...told, contest: contestIn(answer) };
      const events = answer.type === 'state' ? replace(answer) : [];
      return show(told, answer.refusal ? [...events, answer.refusal] : events);
    },
    cut(error) {
      const contest = { ...told.contest, ...(error && { error }) };
      return show({ ...told, phase: 'offline', can: NOTHING, contest }, []);
    },
    elapsed() {
      const isRunning =
        snapshot?.state && told.contest.phase === 'open' && !told.contest.isFinished;
      return (snapshot?.ms ?? 0) + (isRunning ? Math.round(monotonicNow() - heardAt) : 0);
    },
  };
}
