import type { HangmanResult } from '@games/core/hangman';
import type { Marks } from './marks.js';

// A spreadsheet runs a cell that starts so. Where it splits at semicolons, a cell may start after one.
const FORMULA = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function writeCell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${value.replace(FORMULA, "'").replaceAll('"', '""')}"`;
}

function describe(result: HangmanResult | undefined): string {
  if (!result) return '';
  if (!result.won) return 'missed';
  return result.hints ? 'found with hints' : 'found';
}

/** A row for each pupil, and a column for each word. The byte order mark tells Excel that it is UTF-8. */
export function writeCsv({ pupils, words }: Marks): string {
  const headings = words.map(({ word, isRemoved }) => (isRemoved ? `${word} (removed)` : word));
  const rows = [
    ['Name', 'Finished', 'Played', 'Found', 'Misses', 'Hints', 'Seconds', ...headings],
    ...pupils.map((pupil) => [
      pupil.name,
      pupil.isFinished ? 'yes' : 'no',
      ...[pupil.played, pupil.found, pupil.misses, pupil.hints, pupil.seconds],
      ...pupil.results.map(describe),
    ]),
  ];
  return `\ufeff${rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('')}`;
}
