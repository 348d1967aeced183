import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const POSTGRES = process.env.GAMES_TEST_POSTGRES;

export const DATABASES = POSTGRES ? ['SQLite', 'Postgres'] : ['SQLite'];

async function administer(statement) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database and a folder, until `drop` is called. */
export async function createDatabase(kind) {
  const folder = mkdtempSync(join(tmpdir(), 'games-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  if (kind === 'SQLite') return { address: `file:${folder}/games.db`, folder, drop: remove };
  const name = `games_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const address = Object.assign(new URL(POSTGRES), { pathname: name }).href;
  return {
    address,
    folder,
    drop: () => administer(`drop database ${name} with (force)`).then(remove),
  };
}
