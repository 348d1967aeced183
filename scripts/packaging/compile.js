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

/**
 * esbuild repeats an external import for each file that has it, so all that match go through one
 * file. Hooks have their own, since a Server Component may import JSX but no hook.
 */
function shareImports(folder, shared, pattern) {
  const names = new Set();
  let source;
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.js'));
  for (const file of files) {
    const code = readFileSync(`${folder}/${file}`, 'utf8');
    const [statement, list, from] = pattern.exec(code) ?? [];
    if (!statement) continue;
    source = from;
    for (const name of list.match(/(?<=^ |, )\w+/g)) names.add(name);
    const root = '../'.repeat(file.split(sep).length - 1) || './';
    const rewritten = code.replace(statement, `import {${list}} from '${root}${shared}'`);
    writeFileSync(`${folder}/${file}`, rewritten);
  }
  if (source) {
    const list = [...names].sort().join(', ');
    writeFileSync(`${folder}/${shared}`, `export { ${list} } from ${source};\n`);
  }
}

rmSync('dist', { recursive: true, force: true });
compile();
shareImports('dist/esm', 'jsx.js', /import \{([^}]*)\} from ("react\/jsx-runtime")/);
shareImports('dist/esm', 'hooks.js', /import \{([^}]*\buse[A-Z][^}]*)\} from ('react')/);
compile(
  '--outDir dist/cjs --module commonjs --moduleResolution bundler --verbatimModuleSyntax false --noCheck',
);
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
