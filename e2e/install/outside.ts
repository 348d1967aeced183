import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** A path in this run's temporary folder. */
export const outside = (...names: string[]) => join(process.env.GAMES_OUTSIDE as string, ...names);

/** Runs a command as a user's shell would, with none of the checkout's tools on the PATH. */
export function run(command: string, cwd: string) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GIT_|path$)/i.test(name));
  const folders = (process.env.PATH ?? '').split(delimiter);
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    encoding: 'utf8',
    timeout: 840_000,
    env: {
      ...Object.fromEntries(inherited),
      PATH: folders.filter((folder) => !folder.startsWith(CHECKOUT)).join(delimiter),
      NEXT_TELEMETRY_DISABLED: '1',
    },
  });
  if (status !== 0) throw new Error(`${command} failed in ${cwd}:\n${stdout}\n${stderr}`);
  return stdout;
}
