import { createHash, randomBytes } from 'node:crypto';
import type { Db } from './database/tables.js';

/** 128 random bits, as 32 hexadecimal digits. */
export const createId = (): string => randomBytes(16).toString('hex');

/** 128 bits that follow from the parts, and give none of them away. */
export const digest = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** A secret that every process on the database shares. The first to ask makes it. */
export async function sharedSecret(db: Db, name: string): Promise<string> {
  await db
    .insertInto('games_secrets')
    .values({ name, secret: createId() })
    .onConflict((it) => it.doNothing())
    .execute();
  const row = await db
    .selectFrom('games_secrets')
    .select('secret')
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  return row.secret;
}
