// Holds what a player downloads to a limit: minified and gzipped, with the core and without React.
// Each limit sits just above the present size, so that any growth shows in review.
// With --why, it also lists the files in each first load, with their bytes before gzip.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { firstLoadOf } from './bundle.js';

/** In kB, for the first load of an import. */
const IMPORTS = [
  ['Hangman', '@games/react', 33.9],
  ['FloodIt', '@games/react', 35.9],
  ['RobotRace', '@games/react', 34.1],
  ['SnowQuest', '@games/react', 91.5],
  ['Root, Board', '@games/react/flood-it/parts', 27.3],
  ['connectSession', '@games/core/remote', 3],
];

/** In kB, for a file under `packages/`. */
const FILES = [
  ['react/dist/styles.css', 11.3],
  ['elements/dist/hangman.js', 48.1],
  ['elements/dist/flood-it.js', 54.1],
  ['elements/dist/robot-race.js', 50.4],
  ['elements/dist/snow-quest.js', 106.5],
];

const kilobytes = (texts) =>
  texts.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length, 0) / 1000;

/** The first load as esbuild makes it, which is a little larger than Vite's. */
async function firstLoadByEsbuild(contents) {
  const { metafile, outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    external: ['react', 'react-dom'],
    // The root's tsconfig would send @games/* to the source.
    tsconfigRaw: {},
    outdir: 'out',
    write: false,
    metafile: true,
  });
  const needed = new Set(['out/stdin.js']);
  for (const chunk of needed) {
    for (const { path, kind, external } of metafile.outputs[chunk].imports) {
      if (kind === 'import-statement' && !external) needed.add(path);
    }
  }
  return {
    texts: outputFiles
      .filter(({ path }) => needed.has(`out/${basename(path)}`))
      .map(({ text }) => text),
    inputs: [...needed].flatMap((chunk) => Object.entries(metafile.outputs[chunk].inputs)),
  };
}

function report(name, texts, limit, note = '') {
  const size = kilobytes(texts);
  const verdict = size > limit ? 'OVER its limit of' : 'of';
  console.log(`${name.padEnd(48)}${size.toFixed(2).padStart(6)} kB ${verdict} ${limit}${note}`);
  if (size > limit) process.exitCode = 1;
}

function explain(inputs) {
  const largestFirst = inputs.toSorted(([, a], [, b]) => b.bytesInOutput - a.bytesInOutput);
  for (const [file, { bytesInOutput }] of largestFirst) {
    if (bytesInOutput) console.log(`${String(bytesInOutput).padStart(8)} ${file}`);
  }
}

for (const [names, source, limit] of IMPORTS) {
  const code = `export { ${names} } from '${source}';`;
  const { texts, inputs } = await firstLoadByEsbuild(code);
  const byVite = kilobytes((await firstLoadOf(code)).map((chunk) => chunk.code));
  report(`${names} from ${source}`, texts, limit, ` (${byVite.toFixed(2)} with Vite)`);
  if (process.argv.includes('--why')) explain(inputs);
}
for (const [file, limit] of FILES) report(file, [readFileSync(`packages/${file}`)], limit);
