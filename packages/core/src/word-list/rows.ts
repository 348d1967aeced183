import Papa from 'papaparse';
import { ANY_MARKER } from './markers.js';
import { typedForms } from './separator.js';
import { isFilled, MOST_COLUMNS, type Row, type Table } from './table.js';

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

export function csvRows(body: string, separator: string, firstLine: number): Table['forEachRow'] {
  const delimiter = separator || NO_DELIMITER;
  const strict = mendQuotes(body, delimiter);
  return (visit) => {
    let line = firstLine;
    let followsGap = false;
    // The bare parser spares each row the bookkeeping of `Papa.parse`, and hands it over in a list.
    const parser = new Papa.Parser({
      delimiter,
      newline: '\n',
      fastMode: false,
      step({ data: [all = []] }: { data: string[][] }) {
        const cells = all.length > MOST_COLUMNS ? all.slice(0, MOST_COLUMNS) : all;
        const isEmpty = !cells.some(isFilled);
        const hasOpenQuote = cells.some((cell) => cell.includes(OPEN_QUOTE));
        if (!isEmpty) visit({ line, cells, followsGap, hasOpenQuote });
        followsGap = isEmpty;
        line += all.reduce((sum, cell) => sum + countLineBreaks(cell), 1);
      },
    });
    parser.parse(strict, 0, false);
  };
}

function splitTyped(text: string, forms: RegExp[]): Pick<Row, 'cells' | 'joints'> {
  const form = forms.find((pattern) => pattern.test(text));
  // Splitting on a group leaves the joints at the odd places.
  const parts = form ? text.split(form, MOST_COLUMNS * 2 - 1) : [text];
  const joints = parts.filter((_, index) => index % 2 === 1);
  const isBracketed = /[(（]/.test(joints[0] ?? '');
  const cells = parts
    .filter((_, index) => index % 2 === 0)
    .map((cell) => cell.replace(/^\s*"([^"]*)"\s*$/, '$1'))
    .map((cell, index) => (isBracketed && index ? cell.trimEnd().slice(0, -1) : cell));
  return { cells, joints };
}

function typedRows(body: string, forms: RegExp[], firstLine: number): Table['forEachRow'] {
  return (visit) => {
    let followsGap = false;
    for (let start = 0, line = firstLine; start < body.length; line++) {
      const lineBreak = body.indexOf('\n', start);
      const end = lineBreak < 0 ? body.length : lineBreak;
      const text = body.slice(start, end).trim();
      if (text) {
        // A marker such as "1: " or "- " must not be taken for the separator.
        const marker = ANY_MARKER.exec(text)?.[0] ?? '';
        const { cells, joints } = splitTyped(text.slice(marker.length), forms);
        visit({ line, cells: [marker + cells[0], ...cells.slice(1)], joints, followsGap });
      }
      followsGap = !text;
      start = end + 1;
    }
  };
}

/** The rows of a text whose first line has the number `firstLine`. */
export function splitRows(body: string, separator: string, firstLine: number): Table['forEachRow'] {
  const forms = typedForms(separator);
  return forms ? typedRows(body, forms, firstLine) : csvRows(body, separator, firstLine);
}
