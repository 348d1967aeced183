// Holds what a player downloads to a limit: minified and gzipped, with the core and without React.
// Each limit is set 10% above its figure, so that real growth shows in review.
// With --why, it also lists the files in each first load, with their bytes before they are minified.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { firstLoadOf } from './bundle.js';

/** In kB, for the first load of an import. */
const IMPORTS = [
  ['Hangman', '@games/react', 58.5],
  ['FloodIt', '@games/react', 53.8],
  ['RobotRace', '@games/react', 52.4],
  ['SnowQuest', '@games/react', 156],
  ['Adventure', '@games/react', 152],
  ['FloodIt', '@games/react/lazy', 2.2],
  ['Root, Board', '@games/react/flood-it/parts', 42.6],
  ['connectSession', '@games/core/remote', 5.5],
];

/** In kB, for a file under `packages/`. */
const FILES = [
  ['react/dist/styles.css', 15.4],
  ['elements/dist/hangman.js', 85.1],
  ['elements/dist/flood-it.js', 86.6],
  ['elements/dist/robot-race.js', 82.5],
  ['elements/dist/snow-quest.js', 186],
  ['elements/dist/adventure.js', 182],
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
