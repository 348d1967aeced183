import type { AnyGame } from '../engine/game.js';
import type { Outbox } from './outbox.js';
import type { Actions, SessionRules } from './rules.js';
import type { Shelf, Weight } from './shelf.js';
import type { SessionNotice, SessionState } from './state.js';
import type { Stopwatch } from './stopwatch.js';
import type { Store } from './store.js';
import type { Table } from './table.js';
import type { SessionAllow, SessionEvent, SessionSettings } from './types.js';

/** The pieces of one session, and where it stands. */
export interface Live {
  readonly rules: SessionRules;
  readonly settings: SessionSettings<AnyGame>;
  readonly table: Table;
  readonly actions: Actions<AnyGame, unknown>;
  readonly shelf: Shelf;
  readonly clock: Stopwatch;
  readonly outbox: Outbox<SessionEvent>;
  readonly calendar: () => number;
  store?: Store;
  allow: SessionAllow;
  phase: 'loading' | 'ready';
  isPlaceholder: boolean;
  isStarted: boolean;
  isPaused: boolean;
  /** Whether there is a change that storage has not been asked to keep. */
  isUnsaved: boolean;
  notice?: SessionNotice | undefined;
  /** The player's own date, when that is what `daily` follows. */
  today?: string;
  /** Made when it is read, and dropped when anything changes. */
  state?: SessionState | undefined;
}

export function markChanged(live: Live): void {
  live.state = undefined;
  live.outbox.markChanged();
}

export function keep(live: Live, weight: Weight): void {
  // An aid to a daily game always counts, even where a plain game's would not be worth a write.
  live.shelf.note(weight === 'aid' && live.table.puzzle.date ? 'play' : weight);
  live.isUnsaved = true;
}

export function notify(live: Live, notice: SessionNotice | undefined): void {
  if (notice === live.notice) return;
  live.notice = notice;
  markChanged(live);
  live.outbox.add({ type: 'notice', ...(notice && { notice }) });
}

export function updateClock({ clock, table, isStarted, isPaused, phase }: Live): void {
  const isPlaying = phase === 'ready' && table.match.view.status === 'playing';
  clock.run(isStarted && !isPaused && isPlaying);
}

export function write(live: Live): void {
  if (!live.isUnsaved) return;
  live.isUnsaved = false;
  void live.store?.exchange();
}

/** Stores what has changed, and then tells the listeners. In a command, that waits for its end. */
export function commit(live: Live): void {
  if (live.table.commandSerial !== undefined || live.phase === 'loading') return;
  write(live);
  live.outbox.flush();
}
