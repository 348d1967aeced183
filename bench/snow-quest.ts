import { readFileSync } from 'node:fs';
import { createMatch } from '@games/core/engine';
import { createInterpreter, snowQuest } from '@games/core/snow-quest';

const [file, total] = process.argv.slice(2);
if (!file) {
  console.error(
    'Usage: tsx bench/snow-quest.ts FIRST-WORDS.tsv [TOTAL]\n' +
      'Each row is a word, a tab and a count. TOTAL is the number of commands that were counted,\n' +
      'if the file lists only the commonest words; those left out then count as unknown.',
  );
  process.exit(1);
}

const rows = readFileSync(file, 'utf8')
  .split(/\r?\n/)
  .map((line) => line.split('\t'))
  .map(([word = '', count]) => ({ word, count: Number(count) }))
  .filter(({ word, count }) => word && count > 0);

/** A word is known if a new game takes it as it is: a corrected typo does not count. */
function isKnown(word: string): boolean {
  const reply = createInterpreter(createMatch(snowQuest, { seed: 1 })).send(word);
  return /\p{L}/u.test(word) && reply.problem !== 'unknown-word' && !reply.corrected;
}

const sum = (counted: typeof rows): number => counted.reduce((all, { count }) => all + count, 0);
const known = rows.filter(({ word }) => isKnown(word));
const commands = total === undefined ? sum(rows) : Number(total);
if (!(commands >= sum(rows)) || !rows.length) {
  console.error(`${file} must have rows of a word and a count, and TOTAL at least their sum.`);
  process.exit(1);
}

console.log(
  `SnowQuest knows the first word of ${((100 * sum(known)) / commands).toFixed(1)}% of ` +
    `${commands} commands (${known.length} of the ${rows.length} words listed).`,
);
