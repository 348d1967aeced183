import { readName } from '@games/core/remote';
import type { SessionRefusal } from '@games/core/session';
import type { Db, EntryRow, PlayerRow } from '../database/tables.js';
import type { Typed } from '../games.js';
import { Refusal } from '../refusal.js';
import { calendarOf } from './calendar.js';
import { phaseOf, type Contest } from './contest.js';
import { saveEntry } from './entries.js';
import { updatePlayer, type Visitor } from './players.js';
import { beginRound, listRacers } from './race.js';
import { carryOut, isCommandOf, openLatestRun, openRun, type Run } from './run.js';
import { findSetup } from './setups.js';

type Reason = SessionRefusal | 'game-over';

// Far more than any game played to be won.
const LONGEST_RECORD = 500_000;

/** Where one visitor stands in a contest. */
export interface Seat {
  readonly contest: Contest;
  readonly visitor: Visitor;
  readonly player: PlayerRow | undefined;
  readonly puzzle: string | undefined;
  readonly entry: EntryRow | undefined;
}

/** A command. It counts only at the `puzzle` and the position `at` that it was sent against. */
export interface Order {
  readonly id: string;
  readonly at: number;
  readonly puzzle?: string | undefined;
  readonly command: Typed;
}

/** A game's command that was accepted and written. */
export interface Played {
  readonly entry: EntryRow;
  readonly run: Run;
  readonly events: Typed[];
  readonly hasMoved: boolean;
}

/** A command is played, is refused, leads to another `puzzle`, or has nothing to tell but the new state. */
export type Outcome = { played?: Played; refusal?: Typed; puzzle?: string };

export const canRename = ({ visitor, player }: Seat): boolean =>
  !visitor.user?.name && !player?.is_name_removed;

/** A finished run stays under the options that it was played with. */
export const runOf = (db: Db, contest: Contest, entry: EntryRow): Promise<Run> =>
  (entry.result ? openRun : openLatestRun)(db, contest, entry);

async function begin(db: Db, seat: Seat, order: Order): Promise<Reason | undefined> {
  const { contest, visitor } = seat;
  if (!contest.isRace) return 'not-allowed';
  if (!visitor.isOwner) return 'not-owner';
  if (phaseOf(contest) === 'closed' || contest.now < (contest.definition.opens ?? 0))
    return 'not-open';
  if ((await listRacers(db, contest)).length < 2) return 'too-few';
  // A second tap, or a request sent again, finds its round already begun.
  const isCounting = contest.now < (contest.starts_at ?? 0);
  if (order.puzzle === seat.puzzle && !isCounting) await beginRound(db, contest);
  return undefined;
}

async function askForRematch(db: Db, seat: Seat, order: Order): Promise<Reason | undefined> {
  const { contest, player, entry } = seat;
  if (order.puzzle !== seat.puzzle) return undefined;
  if (phaseOf(contest) !== 'open') return 'not-open';
  if (!player || !entry?.result) return 'not-over';
  await updatePlayer(db, player, { ready_after: contest.round });
  return undefined;
}

async function play(db: Db, seat: Seat, order: Order): Promise<Reason | Outcome> {
  const { contest, entry } = seat;
  const { id, command } = order;
  if (entry?.receipt === id) return {};
  if (!entry || phaseOf(contest) !== 'open') return 'not-open';
  if (order.puzzle !== entry.puzzle || order.at !== entry.position) return 'stale';
  if (entry.record.length > LONGEST_RECORD) return 'too-long';
  const run = await runOf(db, contest, entry);
  if (!isCommandOf(run.session, command.type)) return 'not-allowed';
  const before = run.session.state;
  const events = carryOut(run.session, command);
  const [first] = events;
  if (first?.type === 'refused' && run.session.state === before) return { refusal: first };
  const hasMoved = run.session.state.last !== before.last;
  // A result is final. A game that is settled early may be played out, and a preference may change.
  if (hasMoved && entry.result && command.type !== 'play') return 'game-over';
  const saved = await saveEntry(db, contest, entry, run, id);
  return saved ? { played: { entry: saved, run, events, hasMoved } } : 'stale';
}

async function openDay(db: Db, contest: Contest, date: unknown): Promise<Reason | Outcome> {
  const { daily } = contest.definition;
  if (!daily) return 'not-allowed';
  if (!calendarOf(daily, contest.now).has(date)) return 'no-puzzle';
  try {
    return { puzzle: (await findSetup(db, contest, date)).puzzle };
  } catch (fault) {
    // The player keeps the game that they have.
    if (fault instanceof Refusal) return 'no-puzzle';
    throw fault;
  }
}

/** A `name` has had its effect in seating the visitor, so here it is only judged. */
async function decide(db: Db, seat: Seat, order: Order): Promise<Reason | Outcome | undefined> {
  const { command } = order;
  const { isRace } = seat.contest;
  switch (command.type) {
    case 'name':
      if (!canRename(seat)) return 'not-allowed';
      if (!readName(command.name)) return 'bad-name';
      return seat.player ? undefined : 'not-open';
    case 'day':
      return openDay(db, seat.contest, command.date);
    case 'begin':
      return begin(db, seat, order);
    default:
      return isRace && command.type === 'next'
        ? askForRematch(db, seat, order)
        : play(db, seat, order);
  }
}

export async function obey(db: Db, seat: Seat, order: Order): Promise<Outcome> {
  const reason = await decide(db, seat, order);
  if (typeof reason !== 'string') return reason ?? {};
  return { refusal: { type: 'refused', command: order.command.type, reason } };
}
