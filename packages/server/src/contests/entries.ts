import type { DayResults } from '@games/core/session';
import { sql } from 'kysely';
import * as v from 'valibot';
import type { Db, EntryRow } from '../database/tables.js';
import { isRanked } from './calendar.js';
import { startOf, type Contest } from './contest.js';
import { progressOf, resultOf, type Result, type Run } from './run.js';
import { findSetup } from './setups.js';

const StoredResult = v.object({
  won: v.boolean(),
  score: v.optional(v.number()),
  stats: v.object({
    undos: v.number(),
    hints: v.number(),
    restarts: v.number(),
    restores: v.optional(v.number()),
    elapsedMs: v.number(),
  }),
});

// A result with no score comes after any that has one.
const NO_SCORE = Number.MAX_SAFE_INTEGER;
const UNFINISHED = {
  finished_at: null,
  result: null,
  lost: null,
  aids: null,
  cost: null,
  ms: null,
};

type Key = Pick<EntryRow, 'contest' | 'player' | 'puzzle'>;

export const readResult = (text: string): Result => v.parse(StoredResult, JSON.parse(text));

export function findEntry(db: Db, key: Key): Promise<EntryRow | undefined> {
  return db
    .selectFrom('games_entries')
    .selectAll()
    .where((where) => where.and(key))
    .executeTakeFirst();
}

/** Starts a player's time. If another tab has just done so, that entry stands. */
export async function createEntry(db: Db, contest: Contest, key: Key): Promise<EntryRow> {
  const { record, revision } = await findSetup(db, contest, key.puzzle);
  const start = contest.isRace ? startOf(contest) : contest.now;
  const fresh = { revision, record, position: 0, receipt: null, progress: 0, ...UNFINISHED };
  const entry = { ...key, ...fresh, started_at: start, saved_at: start };
  const isFirst = await db.transaction().execute(async (inside) => {
    const { numInsertedOrUpdatedRows } = await inside
      .insertInto('games_entries')
      .values(entry)
      .onConflict((it) => it.doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) return false;
    await inside
      .insertInto('games_totals')
      .values({ contest: key.contest, puzzle: key.puzzle, players: 1 })
      .onConflict((it) =>
        it.columns(['contest', 'puzzle']).doUpdateSet({ players: sql`games_totals.players + 1` }),
      )
      .execute();
    return true;
  });
  return isFirst ? entry : ((await findEntry(db, key)) ?? entry);
}

/** The columns that a result fills. Ranks go by winning, then fewer aids, then score, then time. */
function finish(contest: Contest, entry: EntryRow, run: Run): Partial<EntryRow> {
  const result = entry.result === null && resultOf(contest, entry, run);
  if (!result) return {};
  const { undos, hints, restarts, restores = 0, elapsedMs } = result.stats;
  const score = Number.isFinite(result.score) ? result.score : undefined;
  const sign = run.session.match.game.scoring?.isHigherBetter ? -1 : 1;
  const place = {
    lost: Number(!result.won),
    aids: undos + hints + restarts + restores,
    cost: score === undefined ? NO_SCORE : score * sign,
    ms: elapsedMs,
  };
  return {
    finished_at: contest.now,
    result: JSON.stringify({ ...result, score }),
    ...(isRanked(contest, entry.puzzle) && place),
  };
}

/** Writes the run, and any result with it. Gives `undefined` if another request has written first. */
export async function saveEntry(
  db: Db,
  contest: Contest,
  entry: EntryRow,
  run: Run,
  receipt = entry.receipt,
): Promise<EntryRow | undefined> {
  const { player, puzzle, position } = entry;
  const changes = {
    revision: run.revision,
    record: run.session.record(),
    position: position + 1,
    receipt,
    progress: progressOf(contest, run.session),
    saved_at: contest.now,
    ...finish(contest, entry, run),
  };
  const hasPlace = changes.lost !== undefined;

  async function write(inside: Db): Promise<EntryRow | undefined> {
    const { numUpdatedRows } = await inside
      .updateTable('games_entries')
      .set(changes)
      .where((where) => where.and({ contest: contest.id, player, puzzle, position }))
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return undefined;
    if (hasPlace) {
      await inside
        .updateTable('games_totals')
        .set({ finished: sql`finished + 1` })
        .where((where) => where.and({ contest: contest.id, puzzle }))
        .execute();
    }
    return { ...entry, ...changes };
  }
  return hasPlace ? db.transaction().execute(write) : write(db);
}

/** A player's results in a daily contest, by date. */
export async function daysOf(db: Db, { contest, player }: Key): Promise<DayResults> {
  const rows = await db
    .selectFrom('games_entries')
    .select(['puzzle', 'result', 'finished_at'])
    .where((where) => where.and({ contest, player }))
    .execute();
  return Object.fromEntries(
    rows.flatMap(({ puzzle, result, finished_at }) =>
      result ? [[puzzle, { ...readResult(result), at: Math.round(finished_at ?? 0) }]] : [],
    ),
  );
}
