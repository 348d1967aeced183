import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { entriesOf, GAMES, PACKAGES } from '../../scripts/packaging/packages.js';
import { outside, run } from './outside.js';

const tarballs = () => readdirSync(outside('tarballs')).map((name) => outside('tarballs', name));

function install(host: string, sources: string[]) {
  const quoted = sources.map((source) => `"${source}"`).join(' ');
  run(`npm install --include=dev --no-audit --no-fund ${quoted}`, outside(host));
}

/** Every entry point has exports, and the same ones by `import` as by `require`. */
function expectEntriesToLoad(host: string, prefix: string) {
  copyFileSync(outside('list-exports.cjs'), outside(host, 'list-exports.cjs'));
  const entries = PACKAGES.flatMap(entriesOf).map((entry) => prefix + entry);
  const namesBy = (loader: string) =>
    JSON.parse(run(`node list-exports.cjs ${loader} ${entries.join(' ')}`, outside(host)));
  const imported = namesBy('import');
  expect(Object.values(imported)).not.toContainEqual([]);
  expect(namesBy('require')).toEqual(imported);
}

// The slowest comes first, so that the others run beside it.
test('a git URL installs, loads, type-checks and builds', () => {
  install('git', [`git+${pathToFileURL(outside('repository')).href}`]);
  expectEntriesToLoad('git', 'games/');
  run('npm run build', outside('git'));
});

test('a Next.js app on React 19 type-checks, builds, and ships only what it shows', () => {
  install('next', tarballs());
  run('npm run build', outside('next'));

  // Under webpack, a Server Component ships every client module that an import can reach.
  run('npm run build -- one-game --webpack', outside('next'));
  const chunks = outside('next/one-game/out/_next/static/chunks');
  const shipped = readdirSync(chunks, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(chunks, name), 'utf8'))
    .join('');
  expect(GAMES.filter((game) => shipped.includes(`id:"${game}"`))).toEqual(['hangman']);
});

test('a Vite app on React 18 type-checks and builds', () => {
  install('vite', tarballs());
  run('npm run build', outside('vite'));
});

test("every entry point loads with import, with require and under Jest's defaults", () => {
  install('node', tarballs());
  expectEntriesToLoad('node', '@games/');
  run('npm test', outside('node'));
});
