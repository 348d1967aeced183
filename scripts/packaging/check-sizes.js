// Holds what a player downloads to a limit: minified and gzipped, with the core and without React.
// Each limit is set 10% above its figure, so that real growth shows in review.
// With --why, it also lists the files in each first load, with their bytes before they are minified.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';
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

function report(name, texts, limit) {
  const size = kilobytes(texts);
  const verdict = size > limit ? 'OVER its limit of' : 'of';
  console.log(`${name.padEnd(48)}${size.toFixed(1).padStart(6)} kB ${verdict} ${limit}`);
  if (size > limit) process.exitCode = 1;
}

function explain(chunks) {
  const modules = chunks.flatMap((chunk) => Object.entries(chunk.modules));
  const largestFirst = modules.toSorted(([, a], [, b]) => b.renderedLength - a.renderedLength);
  for (const [file, { renderedLength }] of largestFirst) {
    if (renderedLength) console.log(`${String(renderedLength).padStart(8)} ${relative('.', file)}`);
  }
}

for (const [names, source, limit] of IMPORTS) {
  const chunks = await firstLoadOf(`export { ${names} } from '${source}';`);
  const texts = chunks.map((chunk) => chunk.code);
  report(`${names} from ${source}`, texts, limit);
  if (process.argv.includes('--why')) explain(chunks);
}
for (const [file, limit] of FILES) report(file, [readFileSync(`packages/${file}`)], limit);
