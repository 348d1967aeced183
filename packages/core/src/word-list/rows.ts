import Papa from 'papaparse';
import type { Dialect } from './dialect.js';

/** A row that is not empty. */
export interface Row {
  /** The line of the file on which it starts. */
  line: number;
  cells: string[];
  /** Whether an empty row comes right before it. */
  followsGap: boolean;
  hasOpenQuote: boolean;
}

// Decoding refuses control characters, so these cannot come from the file.
const OPEN_QUOTE = '\0';
const NO_DELIMITER = '\x01';

/** The index of the first quote from `start` that is not doubled, or -1. */
function findClosingQuote(text: string, start: number): number {
  let index = text.indexOf('"', start);
  while (index >= 0 && text[index + 1] === '"') index = text.indexOf('"', index + 2);
  return index;
}

/**
 * Rewrites loose quoting as strict CSV with the same lines. Left alone, a stray quote would make
 * the parser swallow the rows after it, and many would take it quadratic time.
 */
function mendQuotes(text: string, delimiter: string): string {
  const isPadding = (index: number): boolean =>
    /[^\S\n]/.test(text.charAt(index)) && !text.startsWith(delimiter, index);
  const isCellStart = (index: number): boolean =>
    !index || text[index - 1] === '\n' || text.endsWith(delimiter, index);
  const isCellEnd = (index: number): boolean =>
    index === text.length || text[index] === '\n' || text.startsWith(delimiter, index);

  const parts: string[] = [];
  let copied = 0;
  const replace = (from: number, to: number, replacement: string): void => {
    if (from === to && !replacement) return;
    parts.push(text.slice(copied, from), replacement);
    copied = to;
  };

  for (let open = text.indexOf('"'); open >= 0; open = text.indexOf('"', open + 1)) {
    let start = open;
    while (!isCellStart(start) && isPadding(start - 1)) start--;
    if (!isCellStart(start)) continue;
    const close = findClosingQuote(text, open + 1);
    let end = close + 1;
    while (close >= 0 && isPadding(end)) end++;

    if (close >= 0 && isCellEnd(end)) {
      replace(start, open, '');
      replace(close + 1, end, '');
      open = close;
    } else if (close >= 0 && !text.slice(open, close).includes('\n')) {
      // The quotes are part of the text, as in `"Hi" in French`, and padding makes them plain.
      if (start === open) replace(open, open, '\ufeff');
    } else {
      replace(open, open + 1, OPEN_QUOTE);
    }
  }
  return parts.join('') + text.slice(copied);
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Hands over the rows one at a time, so that a large file is never held as cells. */
export function forEachRow(dialect: Dialect, visit: (row: Row) => void): void {
  const { body, delimiter = NO_DELIMITER, isOneLine, ignoredColumns } = dialect;
  let line = dialect.firstLine;
  let followsGap = false;
  // The bare parser spares each row the bookkeeping of `Papa.parse`, and hands it over in a list.
  const parser = new Papa.Parser({
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data: [cells = []] }: { data: string[][] }) {
      const isEmpty = cells.every((cell) => !cell.trim());
      const hasOpenQuote = cells.some((cell) => cell.includes(OPEN_QUOTE));
      const kept = cells.filter((_, index) => !ignoredColumns.includes(index));
      if (!isEmpty) visit({ line, cells: kept, followsGap, hasOpenQuote });
      followsGap = isEmpty;
      if (!isOneLine) line += cells.reduce((sum, cell) => sum + countLineBreaks(cell), 1);
    },
  });
  parser.parse(mendQuotes(body, delimiter), 0, false);
}
