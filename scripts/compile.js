// Compiles the package in the current folder, file for file, to ES modules and to CommonJS.
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

function compile(flags = '') {
  const args = [tsc, ...`--project tsconfig.build.json ${flags}`.trim().split(' ')];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

const start = Date.now();
compile();
compile(
  '--outDir dist/cjs --module commonjs --moduleResolution bundler --verbatimModuleSyntax false --noCheck',
);
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');

// Leftovers go last rather than first, so that a dev server never finds the package missing.
for (const folder of ['dist/esm', 'dist/cjs']) {
  for (const name of readdirSync(folder, { recursive: true })) {
    const file = statSync(`${folder}/${name}`);
    if (file.isFile() && file.mtimeMs < start - 2000) rmSync(`${folder}/${name}`);
  }
}
