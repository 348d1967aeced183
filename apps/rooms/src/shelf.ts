import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { isId } from './requests.js';

/** Rooms on disk, one file each. */
export interface Shelf {
  /** When each room that is there was last written, by its id. */
  list: () => Map<string, number>;
  has: (id: string) => boolean;
  read: (id: string) => string | undefined;
  write: (id: string, text: string) => void;
  remove: (id: string) => void;
}

const ENDING = '.json';

function unlessMissing<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (fault) {
    if ((fault as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw fault;
  }
}

/** The folder is made with the first room. Files that are not rooms are left alone. */
export function createShelf(directory: string): Shelf {
  const fileOf = (id: string): string => join(directory, id + ENDING);
  const draftOf = (id: string): string => join(directory, `${id}.draft`);

  return {
    list() {
      const names = unlessMissing(() => readdirSync(directory)) ?? [];
      const ids = names.flatMap((name) =>
        name.endsWith(ENDING) ? name.slice(0, -ENDING.length) : [],
      );
      return new Map(ids.filter(isId).map((id) => [id, statSync(fileOf(id)).mtimeMs]));
    },
    has: (id) => existsSync(fileOf(id)),
    read: (id) => unlessMissing(() => readFileSync(fileOf(id), 'utf8')),
    write(id, text) {
      // The files hold tokens and secrets, so they are the server's alone.
      mkdirSync(directory, { recursive: true, mode: 0o700 });
      writeFileSync(draftOf(id), text, { mode: 0o600 });
      // A rename is all or nothing, so a kill leaves the old room or the new, never half of one.
      renameSync(draftOf(id), fileOf(id));
    },
    remove(id) {
      rmSync(fileOf(id), { force: true });
      rmSync(draftOf(id), { force: true });
    },
  };
}
