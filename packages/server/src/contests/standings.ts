import type { ContestState } from '@games/core/session';
import type { Db, EntryRow } from '../database/tables.js';
import { isRanked } from './calendar.js';
import { canRename, type Seat } from './commands.js';
import { phaseOf, startOf, type Contest } from './contest.js';
import { needsNames } from './players.js';
import { listRacers } from './race.js';
import { countResults, listResults, type Puzzle } from './ranks.js';

const LEADERS = 10;

type Table = Pick<ContestState, 'players' | 'finished' | 'leaders'>;

async function raceTable(db: Db, contest: Contest, you?: string): Promise<Table> {
  const leaders = await listRacers(db, contest, you);
  const finished = leaders.filter(({ isFinished }) => isFinished).length;
  return { players: leaders.length, finished, leaders };
}

async function leagueTable(db: Db, of: Puzzle, shown: number, you?: string): Promise<Table> {
  const totals = await db
    .selectFrom('games_totals')
    .select(['players', 'finished'])
    .where((where) => where.and(of))
    .executeTakeFirst();
  const results = await listResults(db, of, shown);
  const leaders = results.map(({ id, ...result }) => ({
    ...result,
    isFinished: true,
    isYou: id === you,
  }));
  return { players: 0, finished: 0, ...totals, leaders };
}

async function placeOf(db: Db, entry: EntryRow, finished: number): Promise<Partial<ContestState>> {
  const better = await countResults(db, entry, '<', entry);
  const worse = finished - better - (await countResults(db, entry, '=', entry));
  return { rank: better + 1, beats: Math.max(0, worse) / Math.max(1, finished - 1) };
}

/** The contest as anyone may see it, with the place of one player's `entry`. */
export async function describeContest(
  db: Db,
  contest: Contest,
  puzzle: string | undefined,
  you?: string,
  entry?: EntryRow,
): Promise<ContestState> {
  const { game, title, standings = true } = contest.definition;
  const { isRace, round } = contest;
  const of = { contest: contest.id, puzzle: puzzle ?? '' };
  const table = await (isRace
    ? raceTable(db, contest, you)
    : leagueTable(db, of, standings ? LEADERS : 0, you));
  const hasPlace = !!entry && entry.lost !== null;
  return {
    phase: puzzle === undefined ? 'waiting' : phaseOf(contest),
    ...table,
    ...(hasPlace && standings && (await placeOf(db, entry, table.finished))),
    ...{ game, title, isRace, isPrivate: !standings, round: round || undefined },
    isFinished: !!entry?.result,
    isRanked: entry?.result ? hasPlace : isRanked(contest, of.puzzle),
  };
}

/** The contest as one visitor sees it, and how long they have to wait. */
export async function describeSeat(db: Db, seat: Seat): Promise<object> {
  const { contest, visitor, player, puzzle, entry } = seat;
  const common = await describeContest(db, contest, puzzle, visitor.id, entry);
  const needsName = !player && needsNames(contest) && common.phase !== 'closed';
  const startsIn = startOf(contest) - contest.now;
  return {
    contest: {
      ...common,
      ...(needsName && { phase: 'waiting', needsName }),
      name: player?.name ?? undefined,
      canRename: canRename(seat),
      isOwner: visitor.isOwner,
    },
    ...(startsIn > 0 && startsIn < Infinity && { startsIn }),
  };
}
