import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { mkdir, open, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isId } from './requests.js';

/** Rooms on disk, one file each. */
export interface Shelf {
  /** When each room that is there was last written, by its id. */
  list: () => Map<string, number>;
  has: (id: string) => boolean;
  read: (id: string) => string | undefined;
  /** Resolves once the text would outlast a power cut. A room may have one write at a time. */
  write: (id: string, text: string) => Promise<void>;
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

/** A file's name belongs to its folder, so flushing the file does not keep it. */
async function flushFolder(path: string): Promise<void> {
  // Windows cannot flush a folder.
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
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
    async write(id, text) {
      // The files hold tokens and secrets, so they are the server's alone.
      const made = await mkdir(directory, { recursive: true, mode: 0o700 });
      if (made) await flushFolder(dirname(made));
      await writeFile(draftOf(id), text, { mode: 0o600, flush: true });
      // A rename is all or nothing, so a kill leaves the old room or the new, never half of one.
      await rename(draftOf(id), fileOf(id));
      await flushFolder(directory);
    },
    remove(id) {
      rmSync(fileOf(id), { force: true });
      rmSync(draftOf(id), { force: true });
    },
  };
}
