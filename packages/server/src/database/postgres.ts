import { Kysely, PostgresDialect } from 'kysely';
import type { Client } from 'pg';
import type { Database, Tables } from './tables.js';

const PATIENCE_MS = 10_000;

export async function openPostgres(connectionString: string): Promise<Database> {
  const { default: pg } = await import('pg');
  const connection = { connectionString, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true };
  const pool = new pg.Pool(connection);
  // With no listener, a restart of the database would end the process.
  pool.on('error', (fault) => console.error('A connection to Postgres was lost.', fault.message));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  let lock: Client | undefined;

  return {
    db,
    isDurable: true,
    async lockRooms(onLost) {
      // The lock lasts as long as its connection, so that cannot be one of the pool's.
      const client = new pg.Client(connection);
      client.on('error', () => {
        if (lock !== client) return;
        lock = undefined;
        onLost();
      });
      try {
        await client.connect();
        const { rows } = await client.query<{ ours: boolean }>(
          "select pg_try_advisory_lock(hashtext('games_rooms')) as ours",
        );
        if (rows[0]?.ours) lock = client;
      } finally {
        if (lock !== client) await client.end();
      }
      return lock === client;
    },
    async close() {
      await db.destroy();
      await lock?.end();
    },
  };
}
