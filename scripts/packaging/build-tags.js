// Builds @games/elements: a classic script for each game, for the word reader and for each language.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { minify } from '@swc/core';
import postcss from 'postcss';
import { minify as minifyAsVite } from 'vite';
import styling from '../../packages/react/postcss.config.js';
import { bundle, ENTRY } from './bundle.js';
import { GAMES, LANGUAGES } from './packages.js';

/** Makes a browser read the script as UTF-8, whatever the page or the server says. */
const BYTE_ORDER_MARK = '\uFEFF';

const ON_PREACT = [
  { find: 'react/jsx-runtime', replacement: 'preact/compat/jsx-runtime' },
  { find: 'react-dom/client', replacement: 'preact/compat/client' },
  { find: /^react(-dom)?$/, replacement: 'preact/compat' },
];

/**
 * A tag is one script, so nothing in it can load later. Left as `import()`, each such file and all
 * that it uses would be wrapped in a function that runs it on first use, at a cost in bytes.
 */
const importAtOnce = {
  name: 'import-at-once',
  transform(code, id) {
    if (!id.includes('/react/dist/')) return null;
    const imports = [];
    const rewritten = code.replace(/\bimport\(('\.[^']+')\)/g, (_, path) => {
      const name = `onDemand${imports.length}`;
      imports.push(`import * as ${name} from ${path};`);
      return `Promise.resolve(${name})`;
    });
    return [rewritten, ...imports].join('\n');
  },
};

/** The React package's stylesheet, without the rules of the other games, or of a part it lacks. */
async function stylesOf(game) {
  const from = resolve('../react/src/styles.css');
  const others = [...GAMES.filter((other) => other !== game), 'kit/defined-card.tsx'];
  if (!existsSync(`../react/src/${game}/review-body.tsx`)) others.push('kit/review');
  if (!existsSync(`../react/src/${game}/use-shortcuts.ts`)) others.push('kit/shortcuts');
  const lines = [
    ...readFileSync(from, 'utf8')
      .split('\n')
      .filter((line) => !others.some((other) => line.startsWith(`@import './${other}`))),
    ...others.map((other) => `@source not './${other}';`),
  ];
  // Tailwind remembers the classes that it has found by the stylesheet's name.
  const options = { from: from.replace('styles.css', `${game}.css`) };
  return (await postcss(styling.plugins).process(lines.join('\n'), options)).css;
}

async function writeScript(name, code, config = {}) {
  const build = {
    lib: { entry: ENTRY, formats: ['iife'], name: 'games' },
    license: { fileName: 'licenses.md' },
  };
  const files = await bundle(code, { ...config, build }, { output: { codeSplitting: false } });
  const script = files.find((file) => file.isEntry);
  const licenses = files.find((file) => file.fileName === 'licenses.md');
  // Vite's own minifier leaves a function apart even if it is called only once, and SWC's does not.
  const inlined = await minify(script.code, { compress: { passes: 3 }, mangle: true, ecma: 2022 });
  // Vite's, though, chooses names that gzip better.
  const smallest = await minifyAsVite(`${name}.js`, inlined.code, {
    compress: { target: 'es2022' },
  });
  writeFileSync(`dist/${name}.js`, BYTE_ORDER_MARK + smallest.code);
  // The libraries inside a script ask that their notices travel with it.
  writeFileSync(`dist/licenses/${name}.md`, licenses.source);
}

/** Code that leaves an entry point's exports where `loadExtra` looks for them. */
const offer = (name, entry) => `
  import * as exports from '@games/core/${entry}';
  (globalThis[Symbol.for('@games/elements')] ??= {})['${name}'] = exports;`;

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/licenses', { recursive: true });
for (const game of GAMES) {
  // With the rules first and the interface after, like code lies together, and gzips smaller.
  await writeScript(game, `import '@games/core/${game}'; import './src/${game}.ts';`, {
    define: { LANGUAGES: JSON.stringify(LANGUAGES), STYLES: JSON.stringify(await stylesOf(game)) },
    resolve: { alias: ON_PREACT },
    plugins: [importAtOnce],
  });
}
await writeScript('word-list', offer('word-list', 'word-list'));
for (const code of LANGUAGES) await writeScript(code, offer(code, `languages/${code}`));
