// From a git URL npm installs the root package, never a workspace. So the root bundles both
// packages, and these one-line files offer `@games/core/hangman` as `games/core/hangman`, and so on.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { entriesOf, PACKAGES } from './packages.js';

rmSync('dist', { recursive: true, force: true });
for (const entry of PACKAGES.flatMap(entriesOf)) {
  mkdirSync(dirname(`dist/${entry}`), { recursive: true });
  for (const extension of ['js', 'd.ts', 'd.cts']) {
    writeFileSync(`dist/${entry}.${extension}`, `export * from '@games/${entry}';\n`);
  }
  writeFileSync(`dist/${entry}.cjs`, `module.exports = require('@games/${entry}');\n`);
}
copyFileSync('packages/react/dist/styles.css', 'dist/styles.css');
