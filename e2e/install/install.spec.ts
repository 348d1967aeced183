import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { CARDS, entriesOf, GAMES, LANGUAGES, PACKAGES } from '../../scripts/packaging/packages.js';
import { CHECKOUT, gitUrl, outside, quoted, run, tarballs } from './outside.js';

const install = (host: string, sources = tarballs('core', 'react')) =>
  run(`npm install --include=dev --no-audit --no-fund ${quoted(sources)}`, outside(host));

/** Every entry point has exports, and the same ones by `import` as by `require`. */
async function expectEntriesToLoad(host: string, prefix: string) {
  copyFileSync(outside('list-exports.cjs'), outside(host, 'list-exports.cjs'));
  // The server needs libraries that these apps leave out, and has a spec of its own.
  const packages = PACKAGES.filter((name) => name !== 'server');
  const entries = packages.flatMap(entriesOf).map((entry) => prefix + entry);
  const namesBy = async (loader: string) =>
    JSON.parse(await run(`node list-exports.cjs ${loader} ${entries.join(' ')}`, outside(host)));
  const imported = await namesBy('import');
  expect(Object.values(imported)).not.toContainEqual([]);
  expect(await namesBy('require')).toEqual(imported);
}

async function expectTagsIn(host: string, folder: string) {
  for (const name of [...CARDS, ...LANGUAGES, 'word-list']) {
    const path = await run(`node -p "require.resolve('${folder}/${name}.js')"`, outside(host));
    const built = join(CHECKOUT, `packages/elements/dist/${name}.js`);
    expect(readFileSync(path.trim(), 'utf8')).toBe(readFileSync(built, 'utf8'));
  }
}

// The slowest comes first, so that the others run beside it.
test('a git URL installs, loads, type-checks and builds', async () => {
  await install('git', [gitUrl()]);
  await expectEntriesToLoad('git', 'games/');
  await expectTagsIn('git', 'games/elements');
  await run(`node -p "require.resolve('games/elements/define')"`, outside('git'));
  await run('npm run build', outside('git'));
});

test('a Next.js app on React 19 type-checks, builds, and ships only what it shows', async () => {
  await install('next');
  await run('npm run build', outside('next'));

  // Under webpack, a Server Component ships every client module that an import can reach.
  await run('npm run build -- one-game --webpack', outside('next'));
  const chunks = outside('next/one-game/out/_next/static/chunks');
  const shipped = readdirSync(chunks, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(chunks, name), 'utf8'))
    .join('');
  expect(GAMES.filter((game) => shipped.includes(`id:"${game}"`))).toEqual(['hangman']);
});

test('a Vite app on React 18 type-checks and builds', async () => {
  await install('vite');
  await run('npm run build', outside('vite'));
});

test("the guide's recipe builds a tag that is no larger than ours", async () => {
  await install('tag', tarballs('core', 'react', 'elements'));
  await run('npm run build', outside('tag'));
  const sizeOf = (file: string) => gzipSync(readFileSync(outside('tag', file))).length;
  expect(sizeOf('out/nim.js')).toBeLessThan(sizeOf('node_modules/@games/elements/dist/hangman.js'));
});

test("every entry point loads with import, with require and under Jest's defaults", async () => {
  await install('node', tarballs('core', 'react', 'elements'));
  await expectTagsIn('node', '@games/elements');
  await expectEntriesToLoad('node', '@games/');
  await run('npm test', outside('node'));
});
