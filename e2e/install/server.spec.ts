// The server as the docs install and show it: in a Next.js route from tarballs, and in Express from the git URL.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { WebSocket } from 'ws';
import { connectContest, connectSession } from '@games/core/remote';
import { manifestOf } from '../../scripts/packaging/packages.js';
import { CHECKOUT, gitUrl, outside, quoted, run, tarballs } from './outside.js';

const QUIETLY = '--no-audit --no-fund';
const pageOf = (name: string) => readFileSync(join(CHECKOUT, 'docs', name), 'utf8');

/** Writes the files that a page shows into a host, and gives their lines. */
function copyFiles(page: string, host: string) {
  return [...page.matchAll(/^```\w+\n\/\/ (\S+\.[jt]sx?)\n([^]*?)^```/gm)].flatMap(
    ([, name, code]) => {
      mkdirSync(dirname(outside(host, name)), { recursive: true });
      writeFileSync(outside(host, name), code);
      return code.trimEnd().split('\n');
    },
  );
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs a host's server on loopback for the length of the test, and gives its address. */
const test = base.extend<{ start: (host: string, ...args: string[]) => Promise<string> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern
  start: async ({}, provide) => {
    let child;
    await provide(async (host, ...args) => {
      const PORT = String(await freePort());
      const env = { ...process.env, PORT, NEXT_TELEMETRY_DISABLED: '1' };
      child = spawn(process.execPath, args, {
        cwd: outside(host),
        env,
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      const url = `http://127.0.0.1:${PORT}`;
      await expect(() => fetch(url)).toPass({ timeout: 60_000 });
      return url;
    });
    child?.kill();
  },
});

test("the docs' league, in under 25 lines, is played in a Next.js app", async ({
  page,
  context,
  start,
}) => {
  expect(copyFiles(pageOf('contests.md'), 'league').length).toBeLessThan(25);
  await run(
    `npm install --include=dev ${QUIETLY} ${quoted(tarballs('core', 'react', 'server'))}`,
    outside('league'),
  );
  await run('npm run build', outside('league'));
  const url = await start('league', 'node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1');

  await page.goto(url);
  // These find any of the three words, with three misses at most.
  for (const letter of 'etnorwh') {
    const key = page.getByRole('button', { name: new RegExp(`^${letter}\\b`, 'i') });
    const answered = page.waitForResponse((it) => !!it.request().postData()?.includes('"play"'));
    await key.click();
    if ((await (await answered).json()).contest?.isFinished) break;
  }
  const otherTab = await context.newPage();
  await otherTab.goto(url);
  await expect(otherTab.locator('[data-game]')).toHaveAttribute('data-state', 'won');
  const table = await (await fetch(`${url}/api/games/contests/word`)).json();
  expect(table).toMatchObject({ players: 1, leaders: [{ rank: 1, won: true }] });
});

test("the git URL brings none of the server's libraries, and with them serves from Express", async ({
  start,
}) => {
  const manual = pageOf('server.md').replaceAll("'@games/", "'games/");
  copyFiles(manual, 'express');
  const libraries = Object.keys(manifestOf('server').dependencies).filter(
    (name) => !(name in manifestOf('core').dependencies),
  );
  const installed = () =>
    libraries.filter((name) => existsSync(outside('express/node_modules', name)));
  await run(`npm install ${QUIETLY}`, outside('express'));
  // Express has an older ipaddr.js of its own.
  const before = installed();
  await run(`npm install ${QUIETLY} "${gitUrl()}"`, outside('express'));
  expect(installed()).toEqual(before);
  await run(`${/^npm add hono.*/m.exec(manual)[0]} ${QUIETLY}`, outside('express'));
  await run(
    `node -e "require('games/server').createGameServer({ database: ':memory:' })"`,
    outside('express'),
  );
  const url = await start('express', 'server.js');
  expect(await (await fetch(url)).text()).toBe('The Gazette');

  const token = randomUUID();
  const body = JSON.stringify({ game: 'flood-it', token });
  const { id } = await (await fetch(`${url}/api/games/rooms/`, { method: 'POST', body })).json();
  const room = connectSession(() => new WebSocket(`${url}/api/games/rooms/${id}`), { token });
  for (const session of [room, connectContest(`${url}/api/games/contests/board`)]) {
    await session.start();
    session.send({ type: 'hint' });
    await expect.poll(() => session.state.stats.hints).toBe(1);
    await session.stop();
  }
});
