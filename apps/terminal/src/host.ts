import type { Readable, Writable } from 'node:stream';

/** What the app needs of the process that it runs in. */
export interface Host {
  readonly input: Readable & { isTTY?: boolean };
  readonly output: Writable & { isTTY?: boolean; columns?: number };
  readonly errors: Writable;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Where relative file names start from. */
  readonly directory: string;
}
