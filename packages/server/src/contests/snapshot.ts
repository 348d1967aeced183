import { writeDays, type DailyState, type SessionState } from '@games/core/session';
import type { Db, EntryRow } from '../database/tables.js';
import type { AnySession } from '../games.js';
import { calendarOf } from './calendar.js';
import { runOf, type Played, type Seat } from './commands.js';
import { listOf, phaseOf, type Contest } from './contest.js';
import { daysOf, readResult } from './entries.js';

type Abilities = SessionState['can'];

const mapAbilities = (
  abilities: Abilities,
  test: (action: string, was: boolean) => boolean,
): Abilities =>
  Object.fromEntries(
    Object.entries(abilities).map(([action, was]) => [action, test(action, was)]),
  ) as Abilities;

/** The time from when the puzzle was first shown, to the result or the contest's close. */
function timeOf({ now, definition }: Contest, entry: EntryRow): number {
  const end = entry.finished_at ?? Math.min(now, definition.closes ?? Infinity);
  return Math.max(0, Math.round(end - entry.started_at));
}

/** The session's state as its player may have it. `last` and `daily` are sent only when they change. */
function present(seat: Seat, entry: EntryRow, state: SessionState): Partial<SessionState> {
  const { contest, player } = seat;
  const { view, hinted, save, result, game } = state;
  const isOpen = phaseOf(contest) === 'open';
  const isRematch = (action: string): boolean => contest.isRace && action === 'next';
  // A player who chose the options, or went back, could pick a puzzle that they had seen.
  const offers = mapAbilities(
    state.offers,
    (action, was) => isRematch(action) || (was && action !== 'deal' && action !== 'back'),
  );
  const can = mapAbilities(offers, (action, isOffered) =>
    isRematch(action)
      ? isOpen && !!entry.result && player?.ready_after !== contest.round
      : isOpen &&
        isOffered &&
        (!entry.result || action === 'play') &&
        state.can[action as keyof Abilities],
  );
  const mask = listOf(contest) ? undefined : contest.game.list?.mask;
  const stats = entry.result ? readResult(entry.result).stats : state.stats;
  return {
    ...{ isPlaceholder: false, view, hinted, save, result, can, offers },
    stats: { ...stats, elapsedMs: timeOf(contest, entry) },
    game: mask ? { ...(game as object), ...mask } : game,
  };
}

/** A daily player's streaks and calendar. It adds their other days to the session, so that is not saved afterwards. */
async function presentDays(
  db: Db,
  contest: Contest,
  entry: EntryRow,
  session: AnySession,
): Promise<{ daily?: object; daysOff?: string[] }> {
  if (!contest.definition.daily) return {};
  const { [entry.puzzle]: result, ...others } = await daysOf(db, entry);
  session.send({ type: 'merge', file: writeDays(session.match.game.id, others) });
  const daily = session.state.daily as DailyState;
  // The session's own time for the day begins again with a restart.
  const own = result && { ...daily.result, ...result };
  const newDay = daily.latest !== daily.date ? daily.latest : undefined;
  return {
    daily: {
      ...daily,
      newDay,
      ...(own && { result: own, days: { ...daily.days, [entry.puzzle]: own } }),
    },
    daysOff: calendarOf(contest.definition.daily, contest.now).daysOff(),
  };
}

/** The player's game. After an ordinary move it leaves out the days, which have not changed. */
export async function describeGame(
  db: Db,
  seat: Seat,
  entry: EntryRow,
  played?: Played,
): Promise<object> {
  const { contest } = seat;
  const { session } = played?.run ?? (await runOf(db, contest, entry));
  const shown = present(seat, entry, session.state);
  const { view, stats, result, save } = shown;
  const last = played?.hasMoved ? session.state.last : undefined;
  const end =
    entry.result && save ? { type: 'end', view, stats, result, scored: true, save } : undefined;
  const events = played?.events.map((event) => (event.type === 'end' && end) || event);
  const { daily, daysOff } =
    played && !entry.result ? {} : await presentDays(db, contest, entry, session);
  return {
    at: entry.position,
    ms: timeOf(contest, entry),
    receipt: entry.receipt ?? undefined,
    state: { ...shown, last, daily },
    events,
    ending: played ? undefined : end,
    daysOff,
  };
}

/** Changes whenever the player's state does, apart from the standings. */
export function nameState({ contest, puzzle, entry, player }: Seat): string {
  const { daily } = contest.definition;
  const today = daily && calendarOf(daily, contest.now).today;
  return [
    puzzle,
    today,
    phaseOf(contest),
    contest.revision,
    entry?.started_at,
    entry?.position,
    player?.ready_after,
  ].join();
}
