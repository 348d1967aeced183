import type { ContestState } from '@games/core/session';
import type { Db, EntryRow } from '../database/tables.js';
import { isRanked } from './calendar.js';
import { phaseOf, type Contest } from './contest.js';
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
