// From a git URL a package manager installs the root package, never a workspace. So the root's
// `dist/` gets a copy of every package, and offers `@games/core/hangman` as `games/core/hangman`.
// The copies import each other by path, so that no `@games` name is ever looked up on a registry.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { entriesOf, manifestOf, PACKAGES } from './packages.js';

/** The path from a file in `dist/` to the copy of an entry point, in `esm` or `cjs`. */
function pathTo(entry, format, file) {
  const [name, ...subpath] = entry.split('/');
  const copy = posix.join('dist', name, format, ...subpath, 'index.js');
  return `./${posix.relative(posix.dirname(file), copy)}`;
}

function importByPath(file, format) {
  const code = readFileSync(file, 'utf8');
  const { importedFiles } = ts.preProcessFile(code, true, true);
  const imported = importedFiles.map(({ fileName }) => fileName);
  const replace = (quoted, name, entry) =>
    imported.includes(name) ? `'${pathTo(entry, format, file)}'` : quoted;
  writeFileSync(file, code.replace(/['"](@games\/([\w/-]+))['"]/g, replace));
}

function copyModules(name, format) {
  const folder = `dist/${name}/${format}`;
  cpSync(`packages/${name}/dist/${format}`, folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true })) {
    if (/\.[jt]s$/.test(file)) importByPath(`${folder}/${file.replaceAll('\\', '/')}`, format);
  }
}

function writeEntry(entry) {
  const file = `dist/${entry}`;
  const [esm, cjs] = ['esm', 'cjs'].map((format) => pathTo(entry, format, file));
  mkdirSync(posix.dirname(file), { recursive: true });
  writeFileSync(`${file}.js`, `export * from '${esm}';\n`);
  writeFileSync(`${file}.d.ts`, `export * from '${esm}';\n`);
  writeFileSync(`${file}.cjs`, `module.exports = require('${cjs}');\n`);
  writeFileSync(`${file}.d.cts`, `export * from '${cjs}';\n`);
}

/**
 * The server's libraries are the root's optional peers, so that an app of cards installs none. Any
 * version will do there, or that app's own `ws` or `pg` could stop the install.
 */
function checkDependencies(name) {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const [library, range] of Object.entries(manifestOf(name).dependencies ?? {})) {
    if (dependencies[library] === range) continue;
    if (name === 'server' && peerDependencies[library] === '*') continue;
    throw new Error(`The root must depend on ${library}@${range}, as @games/${name} does.`);
  }
}

rmSync('dist', { recursive: true, force: true });
for (const name of PACKAGES) {
  checkDependencies(name);
  copyModules(name, 'esm');
  copyModules(name, 'cjs');
  entriesOf(name).forEach(writeEntry);
}
cpSync('packages/react/dist/styles.css', 'dist/styles.css');
cpSync('packages/core/story.schema.json', 'dist/story.schema.json');
cpSync('packages/elements/dist', 'dist/elements', { recursive: true });
