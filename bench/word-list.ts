// Shows that reading a word file takes time in line with its size (a ratio of 1 is linear),
// and measures the memory that the largest files take.
import { execFileSync } from 'node:child_process';
import { hangman } from '@games/core/hangman';
import { parseWordList } from '@games/core/word-list';
import { time } from './measure.js';

const MB = 1024 * 1024;

/** A different word for each number. */
function wordFor(index: number): string {
  return (index + 36 ** 4).toString(36).replace(/\d/g, (digit) => 'àéîõüçñåøß'.charAt(+digit));
}

const SHAPES = {
  'one word a line': (index) => `${wordFor(index)}\n`,
  'quoted CSV': (index) => `"${wordFor(index)}","a clue, with ""quotes""\r\nand two lines"\r\n`,
  Anki: (index) => (index ? `<b>${wordFor(index)}</b>\ta&nbsp;clue<br>more\n` : '#html:true\n'),
  'numbered, with dashes': (index) => `${index % 1000}. ${wordFor(index)} – a clue, or two\n`,
  'Quizlet on one line': (index) => `${wordFor(index)}\ta clue; or two;`,
  'one letter, repeated': () => 'a\n',
  'one line of spaces': (index) => (index < 3 ? 'a - b\nc' : ' '.repeat(50)),
  'unclosed quotes': (index) => `"${wordFor(index)},clue\n`,
  'one line of stray quotes': () => '"a" b ',
  'one row of cells': () => 'a\t',
  'unclosed tags': (index) => (index ? '<a [sound:{{c1::&' : '#html:true\n'),
  'empty rows': (index) => (index ? '\n' : 'word\n'),
} satisfies Record<string, (index: number) => string>;

function fileOf(size: number, part: (index: number) => string): Uint8Array {
  const bytes = Buffer.alloc(size, '\n');
  for (let index = 0, at = 0; at < size - 100; index++) at += bytes.write(part(index), at);
  return bytes;
}

function timePerMb(megabytes: number, runs: number, part: (index: number) => string): number {
  const file = fileOf(megabytes * MB, part);
  const times = Array.from({ length: runs }, () => time(() => parseWordList(file)));
  return times.reduce((sum, one) => sum + one) / runs / megabytes;
}

/** The peak memory, in MB, of a process that does nothing but read the file. */
function peakMemory(file: Uint8Array): number {
  const program = `
    import { readFileSync } from 'node:fs';
    import { parseWordList } from '@games/core/word-list';
    parseWordList(readFileSync(0));
    console.log(process.resourceUsage().maxRSS);`;
  const args = ['--input-type=module', '--eval', program];
  return Number(execFileSync(process.execPath, args, { input: file })) / 1024;
}

// This comes first, since a child's peak starts from its parent's size.
console.log('Word files: peak memory at 20 MB');
for (const name of ['one letter, repeated', 'one word a line'] as const) {
  console.log(`  ${name.padEnd(26)}${peakMemory(fileOf(20 * MB, SHAPES[name])).toFixed(0)} MB`);
}

console.log('Word files: time per MB at 20 MB, over time per MB at 1 MB');
for (const [name, part] of Object.entries(SHAPES)) {
  // The first run pays for compiling, which would flatter the ratio.
  timePerMb(1, 1, part);
  const small = timePerMb(1, 5, part);
  const large = timePerMb(20, 1, part);
  const times = `${large.toFixed(0)} and ${small.toFixed(0)} ms per MB`;
  console.log(`  ${name.padEnd(26)}${(large / small).toFixed(2)} (${times})`);
}

const words = Array.from({ length: 100_000 }, (_, index) => wordFor(index));
console.log(`Hangman set-up, 100,000 words: ${time(() => hangman.setup({ words })).toFixed(0)} ms`);
