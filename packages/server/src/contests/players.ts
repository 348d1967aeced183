import { readName } from '@games/core/remote';
import { sql } from 'kysely';
import type { Context } from '../context.js';
import type { Db, PlayerRow } from '../database/tables.js';
import type { Caller } from '../caller.js';
import { Refusal } from '../refusal.js';
import { phaseOf, type Contest } from './contest.js';

export const MOST_IN_A_RACE = 30;
export const MOST_IN_A_CLASS = 200;

/** Whoever sent a request to play. */
export interface Visitor extends Caller {
  readonly id: string;
  readonly isOwner: boolean;
}

/** Friends and pupils must be told apart, but a league may be played with no name. */
export const needsNames = ({ isRace, expires_at }: Contest): boolean =>
  isRace || expires_at !== null;

const findPlayer = (db: Db, contest: string, id: string): Promise<PlayerRow | undefined> =>
  db
    .selectFrom('games_players')
    .selectAll()
    .where((where) => where.and({ contest, id }))
    .executeTakeFirst();

export async function updatePlayer(
  db: Db,
  { contest, id }: Pick<PlayerRow, 'contest' | 'id'>,
  changes: Partial<PlayerRow>,
): Promise<void> {
  await db
    .updateTable('games_players')
    .set(changes)
    .where((where) => where.and({ contest, id }))
    .execute();
}

async function addPlayer(db: Db, contest: Contest, player: PlayerRow): Promise<void> {
  const insert = (inside: Db): Promise<unknown> =>
    inside
      .insertInto('games_players')
      .values(player)
      .onConflict((it) => it.doNothing())
      .execute();
  if (!needsNames(contest)) return void (await insert(db));
  const most = contest.isRace ? MOST_IN_A_RACE : MOST_IN_A_CLASS;
  await db.transaction().execute(async (inside) => {
    // The write makes any other newcomer wait, so two cannot take the last place.
    await inside
      .updateTable('games_contests')
      .set({ round: sql`round` })
      .where('id', '=', contest.id)
      .execute();
    await insert(inside);
    const { players } = await inside
      .selectFrom('games_players')
      .select((row) => row.fn.countAll().as('players'))
      .where('contest', '=', contest.id)
      .executeTakeFirstOrThrow();
    if (Number(players) > most) throw new Refusal('full', `This contest has its ${most} players.`);
  });
}

/** The visitor as a player, under the name that they go by. One who may not join yet gives `undefined`. */
export async function enrol(
  { db, limit }: Context,
  contest: Contest,
  visitor: Visitor,
  chosenName: unknown,
): Promise<PlayerRow | undefined> {
  const name = visitor.user?.name ?? readName(chosenName) ?? null;
  const known = await findPlayer(db, contest.id, visitor.id);
  if (known) {
    if (!name || name === known.name || known.is_name_removed) return known;
    await db
      .updateTable('games_players')
      .set({ name })
      .where((where) => where.and({ contest: contest.id, id: known.id, is_name_removed: 0 }))
      .execute();
    return { ...known, name };
  }
  if (phaseOf(contest) === 'closed' || (!name && needsNames(contest))) return undefined;
  if (!visitor.user) await limit.newcomers(visitor.address);
  const times = { joined_at: contest.now, seen_at: contest.now, ready_after: 0 };
  const player = { contest: contest.id, id: visitor.id, name, is_name_removed: 0, ...times };
  await addPlayer(db, contest, player);
  return player;
}

export const removeName = (db: Db, contest: string, id: string): Promise<void> =>
  updatePlayer(db, { contest, id }, { name: null, is_name_removed: 1 });

export async function removePlayer(db: Db, contest: string, id: string): Promise<void> {
  await db.transaction().execute(async (inside) => {
    const entries = await inside
      .deleteFrom('games_entries')
      .where((where) => where.and({ contest, player: id }))
      .returning(['puzzle', 'lost'])
      .execute();
    for (const { puzzle, lost } of entries) {
      await inside
        .updateTable('games_totals')
        .set({ players: sql`players - 1`, finished: sql`finished - ${lost === null ? 0 : 1}` })
        .where((where) => where.and({ contest, puzzle }))
        .execute();
    }
    await inside
      .deleteFrom('games_players')
      .where((where) => where.and({ contest, id }))
      .execute();
  });
}
