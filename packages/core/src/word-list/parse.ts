import { hasLetter, lowerCase, tidy } from '../hangman/letters.js';
import { LONGEST_CLUE, LONGEST_WORD } from '../hangman/words.js';
import { decode } from './decode.js';
import { findDialect, type Dialect } from './dialect.js';
import { htmlToText } from './html.js';
import { findLayout, HEAD_ROWS, type Columns, type Layout } from './layout.js';
import { countLineBreaks, forEachRow, type Row } from './rows.js';

/** A word that was read from a file. */
export interface WordListEntry {
  /** A word or phrase that Hangman accepts. */
  word: string;
  /** Its clue, if the row has one. */
  clue?: string;
}

/** A row that was left out. */
export interface SkippedRow {
  /** The line of the file on which the row starts, from 1. */
  line: number;
  /** Why, as an English sentence. */
  reason: string;
}

/** What a word file holds. */
export interface WordList {
  /** The words in the file's order, ready for Hangman's `words` option. */
  entries: WordListEntry[];
  /** Every row that was left out, other than the empty ones. */
  skipped: SkippedRow[];
}

const REASONS = {
  setting: 'This line is a setting, not a word.',
  title: 'This row is a title.',
  header: 'This row is the header.',
  comment: 'This row is a comment or a code fence.',
  openQuote: 'A quote opens in this row and is never closed.',
  damaged: 'This row has damaged characters. Save the file as UTF-8.',
  noWord: 'This row has no word.',
  noLetter: 'The word has no letter to guess.',
  longWord: `The word is longer than ${LONGEST_WORD} characters.`,
  longClue: `The clue is longer than ${LONGEST_CLUE} characters.`,
};

function isLonger(text: string, limit: number): boolean {
  return text.length > limit && (text.length > limit * 2 || Array.from(text).length > limit);
}

/** The clue's cell, with any later ones that its own unquoted punctuation split off. */
function clueOf(cells: string[], { clue, isClueLast }: Columns, { delimiter }: Dialect): string {
  let end = clue + 1;
  if (isClueLast && delimiter !== '\t') {
    while (cells[end]?.trim() && (delimiter === ' - ' || cells[end]?.startsWith(' '))) end++;
  }
  return clue < 0 ? '' : cells.slice(clue, end).join(delimiter);
}

/** A row's entry, or the reason to leave it out. */
function readEntry(row: Row, columns: Columns, dialect: Dialect): WordListEntry | string {
  if (row.hasOpenQuote) return REASONS.openQuote;
  const textOf = (cell: string): string => (dialect.hasHtml ? htmlToText(cell) : cell).trim();
  const cell = row.cells[columns.word] ?? '';
  const lineBreaks = countLineBreaks(cell.trim());
  if (lineBreaks > 1) return `The word runs over ${lineBreaks + 1} lines. Is a quote missing?`;

  const word = tidy(textOf(cell));
  const clue = textOf(clueOf(row.cells, columns, dialect));
  if (!word) return REASONS.noWord;
  if (/^(# |```)/.test(word)) return REASONS.comment;
  if (word.includes('\ufffd') || clue.includes('\ufffd')) return REASONS.damaged;
  if (isLonger(word, LONGEST_WORD)) return REASONS.longWord;
  if (!hasLetter(word)) return REASONS.noLetter;
  if (isLonger(clue, LONGEST_CLUE)) return REASONS.longClue;
  return clue ? { word, clue } : { word };
}

/**
 * Reads a word file of up to 20 MB: one word a line, CSV, or an export of Quizlet or Anki.
 * Throws `GameError` for a file that is too large or is not text.
 */
export function parseWordList(file: string | ArrayBuffer | ArrayBufferView): WordList {
  const dialect = findDialect(decode(file));
  const entries: WordListEntry[] = [];
  const skipped = dialect.settingLines.map((line) => ({ line, reason: REASONS.setting }));
  const firstLines = new Map<string, number>();
  const head: Row[] = [];
  let layout: Layout | undefined;

  function read(row: Row): void {
    const { title, header, columns } = (layout ??= findLayout(head));
    const { line, cells } = row;
    const skip = (reason: string): void => void skipped.push({ line, reason });
    if (title.includes(row)) return skip(REASONS.title);
    // Lists that were pasted together repeat their header.
    if (header?.cells.every((cell, index) => cell === cells[index])) return skip(REASONS.header);
    const entry = readEntry(row, columns, dialect);
    if (typeof entry === 'string') return skip(entry);

    const name = lowerCase(entry.word, 'en');
    const first = firstLines.get(name);
    if (first) return skip(`The word is a duplicate of line ${first}.`);
    firstLines.set(name, line);
    entries.push(entry);
  }

  forEachRow(dialect, (row) => {
    // The first rows wait until it is known which of them is the header.
    if (layout) read(row);
    else if (head.push(row) === HEAD_ROWS) head.forEach(read);
  });
  if (!layout) head.forEach(read);
  return { entries, skipped };
}
