// Compiles the package in the current folder, file for file, to ES modules and to CommonJS.
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

function compile(flags = '') {
  const args = [tsc, ...`--project tsconfig.build.json ${flags}`.trim().split(' ')];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

rmSync('dist', { recursive: true, force: true });
compile();
compile(
  '--outDir dist/cjs --module commonjs --moduleResolution bundler --verbatimModuleSyntax false --noCheck',
);
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
