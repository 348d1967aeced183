import type { GameResult, Stats } from '@games/core/session';
import * as v from 'valibot';
import { Fields } from '../check.js';
import type { Db, EntryRow } from '../database/tables.js';
import { sessionOf, type AnySession, type ListResult, type Typed } from '../games.js';
import { listOf, type Contest } from './contest.js';
import { findSetup, settingsOf } from './setups.js';

/** A player's session, which lives for one request. */
export interface Run {
  readonly session: AnySession;
  /** The revision of the options that it was opened under. */
  readonly revision: number;
}

export interface Result extends GameResult {
  readonly stats: Stats;
}

const COMMANDS = ['play', 'hint', 'undo', 'redo', 'restart', 'next', 'dismiss'];

export function progressOf(contest: Contest, session: AnySession): number {
  const { state } = session;
  const progress =
    listOf(contest)?.progress(state) ?? session.match.game.scoring?.progress?.(state.view);
  return Math.min(1, Math.max(0, progress || 0));
}

/** The run as the entry left it, under one revision of the options. */
export async function openRun(
  db: Db,
  contest: Contest,
  entry: EntryRow,
  revision = entry.revision,
): Promise<Run> {
  const { options } = await findSetup(db, contest, entry.puzzle, revision);
  const settings = settingsOf(contest, entry.puzzle, v.parse(Fields, JSON.parse(options)));
  // The session's clock runs on from the last write, as if it had never been closed.
  let time = entry.saved_at;
  let session;
  try {
    session = sessionOf(contest.game, { ...settings, record: entry.record, now: () => time });
    await session.start();
    if (session.state.notice === 'damagedSave') throw new Error('It did not open.');
  } catch (cause) {
    // To begin again would be a second go, and the fault is not the sender's.
    const whose = `${entry.player} in ${contest.id}`;
    throw new Error(`The record of ${whose} is damaged, or of a later release.`, { cause });
  }
  time = contest.now;
  return { session, revision };
}

/** The run under the latest options, unless they are so unlike its own that its results would be lost. */
export async function openLatestRun(db: Db, contest: Contest, entry: EntryRow): Promise<Run> {
  const run = await openRun(db, contest, entry, contest.revision);
  const isLost =
    run.revision !== entry.revision && entry.progress && !progressOf(contest, run.session);
  return isLost ? openRun(db, contest, entry) : run;
}

export const isCommandOf = ({ match }: AnySession, type: string): boolean =>
  COMMANDS.includes(type) || !!match.game.seats?.commands?.includes(type);

/** Makes the moves of any rival, so that the player cannot time or skip them. */
function moveRivals(session: AnySession): void {
  const { seats } = session.match.game;
  for (let before; session.state.view.status === 'playing' && session.state.last !== before;) {
    const { view, last } = session.state;
    const move = seats?.autoMove?.(view, seats.turn?.(view) ?? 0);
    before = last;
    if (move !== undefined) session.send({ type: 'play', move });
  }
}

/** Returns the events that came of a command. */
export function carryOut(session: AnySession, command: Typed): Typed[] {
  const events: Typed[] = [];
  const unsubscribe = session.subscribe((event) => events.push(event as Typed));
  session.send(command);
  moveRivals(session);
  unsubscribe();
  return events;
}

/** The player's result, if that is settled. Its time is the server's. */
export function resultOf(contest: Contest, entry: EntryRow, run: Run): Result | undefined {
  const { state } = run.session;
  const list = listOf(contest);
  const ending: ListResult | undefined = list ? list.result(state) : state.result;
  if (!ending) return undefined;
  const elapsedMs = Math.max(0, Math.round(contest.now - entry.started_at));
  return {
    won: ending.won,
    score: ending.score,
    stats: { ...state.stats, ...ending.aids, elapsedMs },
  };
}
