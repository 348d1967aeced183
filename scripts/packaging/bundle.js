import { resolve } from 'node:path';
import { build } from 'vite';

/** The name of the file, not on disk, that holds the code to bundle. */
export const ENTRY = resolve('entry.js');

/**
 * Bundles a few lines of code with the built packages, as a host's Vite would, and in memory.
 * @param {string} code
 * @param {import('vite').InlineConfig} config
 * @param {import('vite').Rolldown.RolldownOptions} rolldownOptions
 * @returns {Promise<import('vite').Rolldown.RolldownOutput['output']>}
 */
export async function bundle(code, config, rolldownOptions) {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    ...config,
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? code : null),
      },
      ...(config.plugins ?? []),
    ],
    build: {
      write: false,
      modulePreload: false,
      ...config.build,
      // The root's tsconfig would send @games/* to the source.
      rolldownOptions: { input: ENTRY, tsconfig: false, ...rolldownOptions },
    },
  });
  return [built].flat()[0].output;
}

/**
 * The chunks that a page fetches before it can run this code, which leaves out React and whatever
 * is loaded on demand.
 * @param {string} code
 */
export async function firstLoadOf(code) {
  const options = { external: /^react(-dom)?($|\/)/, preserveEntrySignatures: 'allow-extension' };
  const chunks = await bundle(code, {}, options);
  const needed = new Set(chunks.filter((chunk) => chunk.isEntry));
  // The loop also visits the chunks that it adds.
  for (const { imports } of needed) {
    for (const chunk of chunks.filter(({ fileName }) => imports.includes(fileName))) {
      needed.add(chunk);
    }
  }
  return [...needed];
}

/**
 * Each file that has code in these chunks. Our own are named as in
 * `core/hangman/rules.js`, and any other by its path.
 * @param {import('vite').Rolldown.OutputChunk[]} chunks
 * @returns {string[]}
 */
export function filesOf(chunks) {
  const ours = /^.*\/(?:packages|dist)\/(core|react)\/(?:dist\/)?esm\//;
  return (
    chunks
      .flatMap((chunk) => Object.entries(chunk.modules))
      // An id that starts with NUL is the bundler's own runtime.
      .filter(([id, module]) => module.renderedLength > 0 && !id.startsWith('\0') && id !== ENTRY)
      .map(([id]) => id.replaceAll('\\', '/').replace(ours, '$1/'))
  );
}
