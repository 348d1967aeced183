import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Bundles a program from the packages' source into a folder. It needs the `env` that is returned. */
export async function buildProgram(entry: URL, folder: string) {
  const file = join(folder, 'program.cjs');
  await build({
    entryPoints: [fileURLToPath(entry)],
    outfile: file,
    tsconfig: fromRoot('tsconfig.json'),
    bundle: true,
    platform: 'node',
    external: ['libsql'],
    // `import()` would not look in NODE_PATH.
    supported: { 'dynamic-import': false },
  });
  return { file, env: { NODE_PATH: fromRoot('node_modules') } };
}
