import { randomUUID } from 'node:crypto';
import {
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from './flags.js';
import { words } from './labels.js';

// The largest that any game takes. Checked first, so that a huge file is never loaded.
const MEGABYTES = 20;

function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A file's bytes. Throws `InputError`. */
export function readFile(file: string): Buffer {
  try {
    const stats = statSync(file);
    // A pipe is let through, for the shell's `<(command)`.
    if (!stats.isFile() && !stats.isFIFO()) throw new Error(words('notAFile'));
    if (stats.size > MEGABYTES * 2 ** 20)
      throw new Error(words('tooLarge', { megabytes: MEGABYTES }));
    return readFileSync(file);
  } catch (error) {
    throw new InputError(words('cannotRead', { file, cause: causeOf(error) }));
  }
}

/** Writes all of `text` or none, so that a full disk cannot ruin the old file. Throws `InputError`. */
export function writeFile(file: string, text: string): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${randomUUID()}`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(words('cannotWrite', { file, cause: causeOf(error) }));
  }
}
