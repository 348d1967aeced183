import { rejectValue } from '@games/core/engine';
import { migrate } from './migrations.js';
import { openPostgres } from './postgres.js';
import { openSqlite } from './sqlite.js';
import type { Database } from './tables.js';

function connect(address: string): Promise<Database> {
  if (/^postgres(ql)?:\/\//.test(address)) return openPostgres(address);
  if (/^file:.|^:memory:$/.test(address)) return openSqlite(address);
  // The address may hold a password.
  const start = address.replace(/:\/\/.*/s, '://…');
  return rejectValue('database', start, '"file:games.db", "postgres://…" or ":memory:"');
}

/** Opens a database, and makes or updates its tables. */
export async function openDatabase(address: string): Promise<Database> {
  const database = await connect(address);
  try {
    await migrate(database.db);
    return database;
  } catch (fault) {
    await database.close();
    throw fault;
  }
}
