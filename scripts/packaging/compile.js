// Compiles the package in the current folder, file for file, to ES modules and to CommonJS.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { sep } from 'node:path';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

function compile(flags = '') {
  const args = [tsc, ...`--project tsconfig.build.json ${flags}`.trim().split(' ')];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

/** esbuild repeats an external import for each file that has it, so all JSX goes through one. */
function shareJsxRuntime(folder) {
  const runtime = 'from "react/jsx-runtime"';
  const read = (file) => readFileSync(`${folder}/${file}`, 'utf8');
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => file.endsWith('.js') && read(file).includes(runtime),
  );
  for (const file of files) {
    const root = '../'.repeat(file.split(sep).length - 1) || './';
    writeFileSync(`${folder}/${file}`, read(file).replace(runtime, `from '${root}jsx.js'`));
  }
  if (files.length)
    writeFileSync(`${folder}/jsx.js`, `export { Fragment, jsx, jsxs } ${runtime};\n`);
}

rmSync('dist', { recursive: true, force: true });
compile();
shareJsxRuntime('dist/esm');
compile(
  '--outDir dist/cjs --module commonjs --moduleResolution bundler --verbatimModuleSyntax false --noCheck',
);
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
