// The commands of docs/installing.md. The `@games` scope is not ours on any registry, so here it
// is sent to a server that only notes who asks.
import { cpSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { CHECKOUT, gitUrl, outside, quoted, run, tarballs } from './outside.js';

const program = (path: string) => `"${outside('managers/node_modules', path)}"`;

/** How to start each manager, and its word for running Node on what it installed. */
const MANAGERS = {
  npm: () => ({ cli: 'npm', node: 'node' }),
  'pnpm 12': () => ({ cli: program('pnpm/pnpm'), node: 'node' }),
  'pnpm 10': () => ({ cli: `node ${program('pnpm-10/bin/pnpm.cjs')}`, node: 'node' }),
  'Yarn 1': () => ({ cli: `node ${program('yarn/bin/yarn.js')}`, node: 'node' }),
  'Yarn 4': () => {
    const cli = `node ${program('@yarnpkg/cli-dist/bin/yarn.js')}`;
    return { cli, node: `${cli} node` };
  },
  Bun: () => ({ cli: program('.bin/bun'), node: program('.bin/bun') }),
};

async function listen(server: Server) {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

async function configure(app: string, trap: string) {
  const registry = (await run('npm config get registry', CHECKOUT)).trim();
  const yarn = {
    npmRegistryServer: registry,
    npmScopes: { games: { npmRegistryServer: trap } },
    unsafeHttpWhitelist: ['127.0.0.1'],
    enableTelemetry: false,
    enableImmutableInstalls: false,
  };
  writeFileSync(join(app, '.npmrc'), `registry=${registry}\n@games:registry=${trap}\n`);
  writeFileSync(join(app, '.yarnrc'), `registry "${registry}"\ndisable-self-update-check true\n`);
  writeFileSync(join(app, '.yarnrc.yml'), JSON.stringify(yarn));
}

/** `app` is a new app's folder. `lookups` is every request made there for an `@games` package. */
const test = base.extend<{ lookups: string[]; app: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  lookups: ({}, provide) => provide([]),
  app: async ({ lookups }, provide, { testId }) => {
    const trap = createServer((request, response) => {
      lookups.push(decodeURIComponent(request.url));
      response.writeHead(404).end('{}');
    });
    const app = outside(`app-${testId}`);
    cpSync(outside('any-manager'), app, { recursive: true });
    cpSync(join(CHECKOUT, 'packages/core/test/workbooks/animals.xlsx'), join(app, 'animals.xlsx'));
    await configure(app, await listen(trap));
    await provide(app);
    trap.closeAllConnections();
    trap.close();
  },
});

// pnpm 12 first fetches npm and checks its signature, which a registry's mirror may not serve.
test('pnpm 10 installs the git URL, once it may build it', async ({ app, lookups }) => {
  const { cli } = MANAGERS['pnpm 10']();
  const commit = (await run('git rev-parse HEAD', outside('repository'))).trim();
  const url = `${gitUrl()}#${commit}`;
  writeFileSync(join(app, 'pnpm-workspace.yaml'), `allowBuilds:\n  'games@${url}': true\n`);
  await run(`${cli} add "${url}"`, app);
  expect(await run('node render.js games/', app)).toContain('spider');
  expect(lookups).toEqual([]);
});

test('Yarn 4 installs the git URL, once it is approved', async ({ app, lookups }) => {
  // Yarn cannot clone a `file:` URL.
  await run('git clone --bare repository served/games.git', outside());
  await run('git update-server-info', outside('served/games.git'));
  const server = createServer(sirv(outside('served')));
  const url = `${await listen(server)}games.git`;
  try {
    const { cli, node } = MANAGERS['Yarn 4']();
    await run(`${cli} config set approvedGitRepositories --json '["${url}"]'`, app);
    await run(`${cli} add "games@${url}"`, app);
    expect(await run(`${node} render.js games/`, app)).toContain('spider');
    expect(lookups).toEqual([]);
  } finally {
    server.close();
  }
});

for (const [name, manager] of Object.entries(MANAGERS)) {
  test(`${name} installs the tarballs, and never asks a registry for the core`, async ({
    app,
    lookups,
  }) => {
    const { cli, node } = manager();
    // A user may forget the core at first. npm then asks about it, though it installs no optional peer.
    if (name !== 'npm') await run(`${cli} add ${quoted(tarballs('react'))}`, app);
    await run(`${cli} add ${quoted(tarballs('core', 'react', 'elements'))}`, app);
    expect(await run(`${node} render.js @games/`, app)).toContain('spider');
    expect(lookups).toEqual([]);
  });
}
