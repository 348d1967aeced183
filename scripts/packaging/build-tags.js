// Builds @games/elements: a classic script for each game, for the word reader and for each
// language, and the module that holds `defineTag`.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import postcss from 'postcss';
import styling from '../../packages/react/postcss.config.js';
import { bundle, ENTRY } from './bundle.js';
import { CARDS, LANGUAGES } from './packages.js';

/** Makes a browser read the script as UTF-8, whatever the page or the server says. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Whether a game's card is made from another folder's parts, as it is from its own. */
const drawsOn = (game, folder) =>
  game === folder ||
  readFileSync(`../react/src/${game}/${game}.tsx`, 'utf8').includes(`'../${folder}/`);

/** The React package's stylesheet without the rules of other games: with no game, the kit's alone. */
async function stylesOf(game) {
  const from = resolve('../react/src/styles.css');
  const others = CARDS.filter((other) => !game || !drawsOn(game, other));
  const lines = [
    ...readFileSync(from, 'utf8')
      .split('\n')
      .filter((line) => !others.some((other) => line.startsWith(`@import './${other}/`))),
    ...others.map((other) => `@source not './${other}';`),
  ];
  // Tailwind remembers the classes that it has found by the stylesheet's name.
  const options = { from: from.replace('styles.css', `${game ?? 'kit'}.css`) };
  return (await postcss(styling.plugins).process(lines.join('\n'), options)).css;
}

/** The same build as the recipe in docs/adding-a-game.md. */
async function writeScript(name, code, define) {
  const config = {
    define,
    resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } },
    build: {
      lib: { entry: ENTRY, formats: ['iife'], name: 'games' },
      license: { fileName: 'licenses.md' },
    },
  };
  // A tag never asks for a file's encoding to be guessed, and the detector is 700 kB.
  const external = './detect.js';
  const files = await bundle(code, config, { external, output: { postBanner: BYTE_ORDER_MARK } });
  writeFileSync(`dist/${name}.js`, files.find((file) => file.isEntry).code);
  // The libraries inside a script ask that their notices travel with it.
  const licenses = files.find((file) => file.fileName === 'licenses.md');
  writeFileSync(`dist/licenses/${name}.md`, licenses.source);
}

/** Leaves React to the host's bundler, which may put Preact in its place. */
async function writeDefine() {
  const config = {
    define: { STYLES: JSON.stringify(await stylesOf()) },
    build: { lib: { entry: ENTRY, formats: ['es'] }, minify: false },
  };
  const external = /^react(-dom)?($|\/)/;
  const [module] = await bundle(`export * from './src/define.ts';`, config, { external });
  writeFileSync('dist/define/define.js', module.code);
  writeFileSync('dist/define/package.json', '{ "type": "module" }\n');
}

/** Code that leaves an entry point's exports where `loadExtra` looks for them. */
const offer = (name, entry) => `
  import * as exports from '@games/core/${entry}';
  (globalThis[Symbol.for('@games/elements')] ??= {})['${name}'] = exports;`;

rmSync('dist', { recursive: true, force: true });
for (const folder of ['licenses', 'define']) mkdirSync(`dist/${folder}`, { recursive: true });
for (const game of CARDS) {
  await writeScript(game, `import './src/${game}.ts';`, {
    LANGUAGES: JSON.stringify(LANGUAGES),
    STYLES: JSON.stringify(await stylesOf(game)),
  });
}
await writeScript('word-list', offer('word-list', 'word-list'));
for (const code of LANGUAGES) await writeScript(code, offer(code, `languages/${code}`));
await writeDefine();
