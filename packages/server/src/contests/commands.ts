import { readName } from '@games/core/remote';
import type { Db, EntryRow, PlayerRow } from '../database/tables.js';
import type { Typed } from '../games.js';
import { calendarOf } from './calendar.js';
import { phaseOf, type Contest } from './contest.js';
import { saveEntry } from './entries.js';
import { updatePlayer, type Visitor } from './players.js';
import { beginRound, listRacers } from './race.js';
import { carryOut, isCommandOf, openLatestRun, openRun, type Run } from './run.js';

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
  readonly hasMoved: boolean;
}

/** A command is played, refused, or done with nothing to tell but the new state. */
export type Outcome = { played?: Played; refusal?: Typed };

export const canRename = ({ visitor, player }: Seat): boolean =>
  !visitor.user?.name && !player?.is_name_removed;

/** A finished run stays under the options that it was played with. */
export const runOf = (db: Db, contest: Contest, entry: EntryRow): Promise<Run> =>
  (entry.result ? openRun : openLatestRun)(db, contest, entry);

async function begin(db: Db, seat: Seat, order: Order): Promise<string | undefined> {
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

async function askForRematch(db: Db, seat: Seat, order: Order): Promise<string | undefined> {
  const { contest, player, entry } = seat;
  if (order.puzzle !== seat.puzzle) return undefined;
  if (phaseOf(contest) !== 'open') return 'not-open';
  if (!player || !entry?.result) return 'not-over';
  await updatePlayer(db, player, { ready_after: contest.round });
  return undefined;
}

async function play(db: Db, seat: Seat, order: Order): Promise<string | Outcome> {
  const { contest, entry } = seat;
  const { id, command } = order;
  if (entry?.receipt === id) return {};
  if (!entry || phaseOf(contest) !== 'open') return 'not-open';
  if (order.puzzle !== entry.puzzle || order.at !== entry.position) return 'stale';
  if (entry.record.length > LONGEST_RECORD) return 'too-large';
  const run = await runOf(db, contest, entry);
  if (!isCommandOf(run.session, command.type)) return 'not-allowed';
  const before = run.session.state;
  carryOut(run.session, command);
  const [first] = run.events;
  if (first?.type === 'refused' && run.session.state === before) return { refusal: first };
  const hasMoved = run.session.state.last !== before.last;
  // The ending has shown the answer, so only a preference may change after it.
  if (hasMoved && entry.result) return 'game-over';
  const saved = await saveEntry(db, contest, entry, run, id);
  return saved ? { played: { entry: saved, run, hasMoved } } : 'stale';
}

/** `name` and `day` have had their effect in seating the visitor, so here they are only judged. */
async function decide(db: Db, seat: Seat, order: Order): Promise<string | Outcome | undefined> {
  const { command } = order;
  const { definition, isRace, now } = seat.contest;
  switch (command.type) {
    case 'name':
      if (!canRename(seat)) return 'not-allowed';
      if (!readName(command.name)) return 'bad-name';
      return seat.player ? undefined : 'not-open';
    case 'day':
      if (!definition.daily) return 'not-allowed';
      return calendarOf(definition.daily, now).has(command.date) ? undefined : 'no-puzzle';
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
