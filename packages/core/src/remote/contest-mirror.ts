import type { ContestState } from '../session/contest-state.js';
import { isDate } from '../session/dates.js';
import type { SessionState } from '../session/state.js';
import type { Answer, Snapshot } from './contest-protocol.js';
import { blankState } from './mirror.js';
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
  hasDay: (date: string) => boolean;
}

export function createContestMirror(): ContestMirror {
  const blank = blankState({
    contest: { phase: 'waiting', players: 0, finished: 0, leaders: [] },
  }) as State;
  let told = blank;
  let state = told;
  let snapshot: Snapshot | undefined;
  let daysOff: readonly string[] = [];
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
    const missed = isSamePuzzle && (!told.save || !told.contest.isFinished) && next.ending;
    return [{ type: 'load' }, ...(missed ? [missed] : [])];
  }

  function replace(next: Snapshot): readonly Typed[] {
    const events = next.events ?? eventsOnOpening(next);
    const change = next.events ? next.state?.last : events.length && ({ type: 'load' } as const);
    const last = change ? { ...change, serial: told.last.serial + 1 } : told.last;
    const daily = next.state && told.daily;
    const contest = contestIn(next);
    told = { ...blank, ...(daily && { daily }), ...next.state, phase: 'ready', last, contest };
    snapshot = next;
    daysOff = next.daysOff ?? daysOff;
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
      return show({ ...told, phase: 'offline', can: blank.can, contest }, []);
    },
    elapsed() {
      const isRunning =
        snapshot?.state && told.contest.phase === 'open' && !told.contest.isFinished;
      return (snapshot?.ms ?? 0) + (isRunning ? Math.round(monotonicNow() - heardAt) : 0);
    },
    hasDay(date) {
      const { from = '', today = '' } = told.daily ?? {};
      return isDate(date) && from <= date && date <= today && !daysOff.includes(date);
    },
  };
}
