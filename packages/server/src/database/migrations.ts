import { Migrator, sql } from 'kysely';
import type { Db } from './tables.js';

const OF_A_CONTEST = 'contest text not null references games_contests on delete cascade';

/** Both databases take the same SQL. A released step is never edited: add another. */
const STEPS: Record<string, string[]> = {
  '001-contests-and-rooms': [
    `create table games_contests (
      id text primary key,
      definition text not null,
      seed text not null,
      owner text,
      revision integer not null,
      round integer not null,
      starts_at double precision,
      expires_at double precision
    )`,
    'create index games_contests_by_expiry on games_contests (expires_at)',
    `create table games_players (
      ${OF_A_CONTEST},
      id text not null,
      name text,
      is_name_removed integer not null,
      joined_at double precision not null,
      seen_at double precision not null,
      ready_after integer not null,
      primary key (contest, id)
    )`,
    `create table games_setups (
      ${OF_A_CONTEST},
      puzzle text not null,
      revision integer not null,
      options text not null,
      record text not null,
      primary key (contest, puzzle, revision)
    )`,
    `create table games_totals (
      ${OF_A_CONTEST},
      puzzle text not null,
      players integer not null,
      finished integer not null default 0,
      primary key (contest, puzzle)
    )`,
    `create table games_entries (
      contest text not null,
      player text not null,
      puzzle text not null,
      revision integer not null,
      position integer not null,
      receipt text,
      progress double precision not null,
      started_at double precision not null,
      saved_at double precision not null,
      finished_at double precision,
      result text,
      lost integer,
      aids integer,
      cost double precision,
      ms double precision,
      record text not null,
      primary key (contest, player, puzzle),
      foreign key (contest, player) references games_players on delete cascade
    )`,
    `create index games_entries_by_rank on games_entries (contest, puzzle, lost, aids, cost, ms, player)
      where lost is not null`,
    `create table games_rooms (
      id text primary key,
      kept_at double precision not null,
      record text not null
    )`,
    'create table games_secrets (name text primary key, secret text not null)',
  ],
};

/** Brings the tables up to date. Throws for a database that a later release has changed. */
export async function migrate(db: Db): Promise<void> {
  const migrations = Object.entries(STEPS).map(([name, statements]) => {
    const run = async (inside: Db): Promise<void> => {
      for (const statement of statements) await sql.raw(statement).execute(inside);
    };
    return [name, { up: run }] as const;
  });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableName: 'games_migrations',
    migrationLockTableName: 'games_migrations_lock',
  }).migrateToLatest();
  if (error) throw error;
}
