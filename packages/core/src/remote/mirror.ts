import type { SessionState } from '../session/state.js';
import { tabulate } from './abilities.js';
import { applyPatch, reuse } from './patch.js';
import { monotonicNow } from './platform.js';
import type { Change, Snapshot, Typed } from './protocol.js';

/** A guest's copy of the room's state. Each method returns the events to tell of. */
export interface Mirror {
  readonly state: SessionState;
  /** The last message that the copy is true to. */
  readonly news: Snapshot | Change | undefined;
  replace: (snapshot: Snapshot) => readonly Typed[];
  /** The change must be the one after `news`. */
  follow: (change: Change) => readonly Typed[];
  /** The room has nothing new, so the copy is good again. */
  confirm: () => readonly Typed[];
  cut: (closed?: string) => readonly Typed[];
  elapsed: () => number;
}

const CHANGE = [{ type: 'change' }];

/** A guest that imports no game cannot make up a view, so this has none. */
export function blankState(extra: Partial<SessionState>): SessionState {
  const nothing = tabulate(() => false);
  const state: Omit<SessionState, 'view' | 'game'> = {
    phase: 'loading',
    isPlaceholder: true,
    stats: { undos: 0, hints: 0, restarts: 0, elapsedMs: 0 },
    can: nothing,
    offers: nothing,
    last: { serial: 0, type: 'start' },
    ...extra,
  };
  return state as SessionState;
}

/** `extra` is what the state holds before the first message, such as an empty `room`. */
export function createMirror(extra: Partial<SessionState>): Mirror {
  let told = blankState(extra);
  let state = told;
  let news: Mirror['news'];
  let run: number | undefined;
  let heardAt = 0;

  function show(next: SessionState, events: readonly Typed[]): readonly Typed[] {
    const isNew = next !== state;
    state = next;
    return isNew && !events.length ? CHANGE : events;
  }

  function take(message: Snapshot | Change, next: SessionState): void {
    told = next;
    news = message;
    heardAt = monotonicNow();
  }

  function replace(snapshot: Snapshot): readonly Typed[] {
    if (news && snapshot.run === run && snapshot.serial < news.serial) return [];
    const before = news && told;
    const hasMoved = before?.last.serial !== snapshot.state.last.serial;
    // What has not changed stays the same object, so that no move is acted out twice.
    const fresh = hasMoved ? snapshot.state : { ...snapshot.state, last: told.last };
    run = snapshot.run;
    take(snapshot, reuse(told, fresh));
    if (!hasMoved) return show(told, []);
    const missed = before?.view.status === 'playing' ? snapshot.events : [];
    return show(told, [{ type: 'load' }, ...missed]);
  }

  return {
    get state() {
      return state;
    },
    get news() {
      return news;
    },
    replace,
    follow(change) {
      take(change, applyPatch(applyPatch(told, change.patch), change.own.patch));
      // An event's `view` is `true` where it is the state's own, which the patch has brought.
      const { view } = told;
      return show(
        told,
        change.events.map((event) => (event.view === true ? { ...event, view } : event)),
      );
    },
    confirm: () => show(told, []),
    cut(closed) {
      if (state.phase === 'offline' && !closed) return [];
      const ended = closed && told.room ? { room: { ...told.room, closed } } : {};
      return show({ ...told, phase: 'offline', can: tabulate(() => false), ...ended }, []);
    },
    elapsed() {
      if (!news) return 0;
      const isRunning = told.view.status === 'playing';
      return news.ms + (isRunning ? Math.round(monotonicNow() - heardAt) : 0);
    },
  };
}
