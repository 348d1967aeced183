import type { ReportedPlayer } from '@games/core/remote';
import { sql } from 'kysely';
import type { Db, EntryRow } from '../database/tables.js';
import type { ContestResult } from '../types.js';
import { readResult } from './entries.js';

const ORDER = ['lost', 'aids', 'cost', 'ms'] as const;

type Place = Pick<EntryRow, (typeof ORDER)[number]>;

/** One puzzle of one contest. */
export type Puzzle = Pick<EntryRow, 'contest' | 'puzzle'>;

/** How many results are better than this one (`<`), or just as good (`=`). The index alone answers. */
export async function countResults(
  db: Db,
  { contest, puzzle }: Puzzle,
  comparison: '<' | '=',
  place: Place,
): Promise<number> {
  const values = sql.join(ORDER.map((column) => place[column]));
  const { results } = await db
    .selectFrom('games_entries')
    .select((row) => row.fn.countAll().as('results'))
    .where((where) => where.and({ contest, puzzle }))
    .where('lost', 'is not', null)
    .where(sql<boolean>`(lost, aids, cost, ms) ${sql.raw(comparison)} (${values})`)
    .executeTakeFirstOrThrow();
  return Number(results);
}

/** The results in order, from `offset` on. */
export async function listResults(
  db: Db,
  { contest, puzzle }: Puzzle,
  limit: number,
  offset = 0,
): Promise<ContestResult[]> {
  const rows = await db
    .selectFrom('games_entries as entry')
    .select([...ORDER, 'player', 'result'])
    .select(({ selectFrom }) =>
      selectFrom('games_players')
        .select('name')
        .whereRef('games_players.contest', '=', 'entry.contest')
        .whereRef('games_players.id', '=', 'entry.player')
        .as('name'),
    )
    .where((where) => where.and({ contest, puzzle }))
    .where('lost', 'is not', null)
    .orderBy(sql`lost, aids, cost, ms, player`)
    .limit(limit)
    .offset(offset)
    .execute();
  const [first] = rows;
  let rank = 1 + (first && offset ? await countResults(db, { contest, puzzle }, '<', first) : 0);
  return rows.map((row, index) => {
    const above = rows[index - 1] ?? row;
    if (ORDER.some((column) => row[column] !== above[column])) rank = offset + index + 1;
    return { rank, id: row.player, name: row.name ?? undefined, ...readResult(row.result ?? '') };
  });
}

export interface ListedPlayer extends ReportedPlayer {
  readonly seenAt: number;
  readonly readyAfter: number;
}

/** Everyone in a small contest: by rank, then by how far they have come, then as they joined. */
export async function listPlayers(db: Db, of: Puzzle, limit: number): Promise<ListedPlayer[]> {
  const results = new Map((await listResults(db, of, limit)).map((result) => [result.id, result]));
  const rows = await db
    .selectFrom('games_players as who')
    .leftJoin('games_entries as entry', (join) =>
      join
        .onRef('entry.contest', '=', 'who.contest')
        .onRef('entry.player', '=', 'who.id')
        .on('entry.puzzle', '=', of.puzzle),
    )
    .select(['id', 'name', 'seen_at', 'ready_after', 'progress', 'started_at', 'finished_at'])
    .where('who.contest', '=', of.contest)
    .orderBy(sql`lost nulls last, aids, cost, ms, coalesce(progress, 0) desc, joined_at, id`)
    .limit(limit)
    .execute();
  return rows.map((row) => ({
    id: row.id,
    name: row.name ?? undefined,
    isFinished: results.has(row.id),
    ...results.get(row.id),
    progress: row.progress ?? 0,
    startedAt: row.started_at ?? undefined,
    finishedAt: row.finished_at ?? undefined,
    seenAt: row.seen_at,
    readyAfter: row.ready_after,
  }));
}
