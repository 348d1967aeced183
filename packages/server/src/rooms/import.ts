import { readdir, readFile, rm } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Db } from '../database/tables.js';

const ROOM_FILE = /^([\da-f]{32})\.json$/;
const Dated = v.pipe(v.string(), v.parseJson(), v.object({ keptAt: v.number() }));

/** Moves the rooms that were kept one to a file into the database. A file that cannot be read stays. */
export async function importRooms(db: Db, folder: string): Promise<void> {
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    const id = ROOM_FILE.exec(name)?.[1];
    if (!id) continue;
    const file = join(folder, name);
    const record = await readFile(file, 'utf8');
    const room = v.safeParse(Dated, record);
    if (!room.success) {
      console.error(`The room in ${file} is damaged, and was not imported.`);
      continue;
    }
    await db
      .insertInto('games_rooms')
      .values({ id, record, kept_at: room.output.keptAt })
      .onConflict((it) => it.doNothing())
      .execute();
    await rm(file);
  }
}
