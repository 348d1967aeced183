import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Kysely, sql, SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Database, Tables } from './tables.js';

// A commit is flushed before it returns, so that a power cut loses no accepted move.
const PRAGMAS = `
  pragma busy_timeout = 5000;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma foreign_keys = on;
  pragma secure_delete = on;`;

/** Migrates in one transaction, so that neither a kill nor a second process meets half of the tables. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }

  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`update games_migrations_lock set is_locked = 0`.execute(db);
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): Adapter {
    return new Adapter();
  }
}

/** The file holds secrets and names, so it is the server's alone. SQLite's own files copy its mode. */
function createFile(address: string): string {
  const path = address.startsWith('file://') ? fileURLToPath(address) : address.slice(5);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (fault) {
    if ((fault as NodeJS.ErrnoException).code !== 'EEXIST') throw fault;
  }
  return path;
}

export async function openSqlite(address: string): Promise<Database> {
  // It is a native module, which a host on Postgres need never load.
  const { default: Sqlite } = await import('libsql');
  const isDurable = address !== ':memory:';
  const path = isDurable ? createFile(address) : address;
  const file = new Sqlite(path);
  file.exec(PRAGMAS);

  // A statement's memory is outside the heap, where the collector feels no need to free it.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    const statement = statements.get(text) ?? (file.prepare(text) as SqliteStatement);
    statements.set(text, statement);
    return statement;
  }
  const database = { prepare, close: () => void file.close() };
  const db = new Kysely<Tables>({ dialect: new Dialect({ database }) });
  let lock: typeof file | undefined;

  return {
    db,
    isDurable,
    async lockRooms() {
      // The system ends a transaction with its process, however that dies.
      lock ??= new Sqlite(isDurable ? `${path}-rooms` : path, { timeout: 0 });
      try {
        lock.exec('begin exclusive');
        return true;
      } catch (fault) {
        if ((fault as { code?: string }).code === 'SQLITE_BUSY') return false;
        throw fault;
      }
    },
    async close() {
      await db.destroy();
      lock?.close();
    },
  };
}
