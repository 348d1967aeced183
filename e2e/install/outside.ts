import { exec } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** A path in this run's temporary folder. */
export const outside = (...names: string[]) => join(process.env.GAMES_OUTSIDE as string, ...names);

/** The packed packages, by the start of their file's name. */
export const tarballs = (...names: string[]) =>
  readdirSync(outside('tarballs'))
    .filter((file) => names.some((name) => file.startsWith(`games-${name}-`)))
    .map((file) => outside('tarballs', file));

export const gitUrl = () => `git+${pathToFileURL(outside('repository')).href}`;

export const quoted = (words: string[]) => words.map((word) => `"${word}"`).join(' ');

/** Runs a command as a user's shell would, with none of the checkout's tools on the PATH. */
export async function run(command: string, cwd: string) {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(GIT_(?!SSL)|path$|npm_(execpath|config_user_agent|config_local_prefix)$)/i.test(name),
  );
  const folders = (process.env.PATH ?? '').split(delimiter);
  const env = {
    ...Object.fromEntries(inherited),
    PATH: folders.filter((folder) => !folder.startsWith(CHECKOUT)).join(delimiter),
    NEXT_TELEMETRY_DISABLED: '1',
  };
  try {
    const options = { cwd, env, timeout: 840_000, maxBuffer: 2 ** 26 };
    return (await promisify(exec)(command, options)).stdout;
  } catch (error) {
    throw new Error(`${command} failed in ${cwd}:\n${error.stdout}\n${error.stderr}`);
  }
}
