import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** A screen, a message bus and a home folder that nothing else uses. */
export interface Desktop {
  home: string;
  env: Record<string, string>;
  /** Starts a program, which ends with the desktop. */
  start(command: string, ...args: string[]): Promise<ChildProcess>;
  close(): Promise<void>;
}

async function firstLineOf(program: ChildProcess) {
  for await (const line of createInterface(program.stdout)) return line;
  throw new Error(`${program.spawnfile} ended before it was ready.`);
}

async function end(program: ChildProcess) {
  if (program.exitCode !== null || program.signalCode) return;
  const ended = once(program, 'exit');
  // The minus names its group, which holds whatever it started.
  process.kill(-program.pid, program.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
  await ended;
}

export async function openDesktop(): Promise<Desktop> {
  const home = mkdtempSync(join(tmpdir(), 'games-desktop-'));
  const env = { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: home, XDG_RUNTIME_DIR: home };
  const programs: ChildProcess[] = [];

  async function start(command: string, ...args: string[]) {
    const program = spawn(command, args, {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(program, 'spawn').catch((cause) => {
      throw new Error(`${command} is missing. e2e/engines/install.sh installs it.`, { cause });
    });
    programs.push(program);
    return program;
  }

  const screen = await start('Xvfb', '-displayfd', '1', '-screen', '0', '1400x1000x24', '-noreset');
  Object.assign(env, { DISPLAY: `:${await firstLineOf(screen)}` });
  const address = `--address=unix:dir=${home}`;
  const bus = await start('dbus-daemon', '--session', address, '--print-address');
  Object.assign(env, { DBUS_SESSION_BUS_ADDRESS: await firstLineOf(bus) });

  return {
    home,
    env,
    start,
    async close() {
      for (const program of programs.toReversed()) await end(program);
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
