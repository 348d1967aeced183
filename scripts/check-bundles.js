// Bundles one import at a time from the built packages, and checks that nothing else comes along.
import { resolve } from 'node:path';
import { build } from 'vite';
import { componentOf, GAMES, rulesOf } from './packages.js';

const ENTRY = resolve('one-import.js');
const SHARED = ['engine', 'kit'];

/** The folders of our packages, and the files of any other, that have code in the bundle. */
async function partsOf(code) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'one-import',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? code : null),
      },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: ENTRY,
        external: /^react($|\/)/,
        preserveEntrySignatures: 'strict',
        // The root's tsconfig would send @games/* to the source.
        tsconfig: false,
      },
    },
  });
  const parts = output
    .flatMap((chunk) => Object.entries(chunk.modules ?? {}))
    // An id that starts with NUL is the bundler's own runtime.
    .filter(([id, module]) => module.renderedLength > 0 && !id.startsWith('\0'))
    .map(([id]) => /packages\/\w+\/dist\/esm\/([^/]+)\//.exec(id.replaceAll('\\', '/'))?.[1] ?? id);
  return [...new Set(parts)];
}

const imports = GAMES.flatMap((game) =>
  [
    [rulesOf(game), '@games/core'],
    [rulesOf(game), `@games/core/${game}`],
    [componentOf(game), '@games/react'],
    [componentOf(game), `@games/react/${game}`],
    [componentOf(game), 'games/react'],
  ].map(([name, source]) => ({ name, source, home: game })),
);
imports.push(
  { name: 'createMatch', source: '@games/core', home: 'engine' },
  { name: 'useGame', source: '@games/react', home: 'kit' },
);

for (const { name, source, home } of imports) {
  const parts = await partsOf(`export { ${name} } from '${source}';`);
  const strangers = parts.filter((part) => part !== home && !SHARED.includes(part));
  if (parts.includes(home) && !strangers.length) continue;
  console.error(
    `${name}, from ${source}, should bring in only ${home} but has: ${parts.join(', ')}`,
  );
  process.exitCode = 1;
}
if (!process.exitCode) console.log(`None of ${imports.length} imports brings in another game.`);
