import { quote } from '../engine/check.js';
import { isClueHeading, isSubject, readHeading } from './headings.js';
import { isMarker } from './markers.js';
import { isOddOneOut } from './shape.js';
import {
  columnOf,
  countWords,
  filledCells,
  isFilled,
  meanOf,
  shareOf,
  type Row,
  type Table,
} from './table.js';
import {
  isFence,
  isSectionTitle,
  LIKELY,
  POSSIBLE,
  standsOut,
  SURE,
  textOf,
  weighTitle,
} from './titles.js';

/** What stands above a file's words. */
export interface Head {
  titles: Row[];
  header?: Row;
  doubt?: string;
}

type Guess = Head & { isSure: boolean };

// How many rows, from the top, may be a title or the header.
const HEAD_ROWS = 12;

/** Whether a row is the line under a Markdown table's header. */
function isRule(row: Row | undefined): boolean {
  return !!row && filledCells(row).every((cell) => /^:?[-=]{2,}:?$|^:-:?$/.test(cell));
}

/** "question,answer" and "front,back" may be a pair of opposites, unless the clues below are longer. */
function weighPair(answerColumn: number, clueColumn: number, below: Row[]): number {
  const clues = columnOf(below, clueColumn);
  const gap = meanOf(clues, countWords) - meanOf(columnOf(below, answerColumn), countWords);
  if (gap >= 1 || shareOf(clues, (clue) => /[?？]$/.test(clue)) > 0.5) return SURE;
  // Taking it for a header would also turn every card round.
  return clueColumn < answerColumn ? POSSIBLE : LIKELY;
}

/** What the wording of a row says for its being a header. */
function weighWording(row: Row, below: Row[]): number {
  const headings = row.cells.map(readHeading);
  const known = headings.filter((heading) => heading !== undefined);
  const width = filledCells(row).length;
  const has = (role: string): boolean => known.some((heading) => heading.role === role);
  // "español, Spanish" says one thing twice, as a card does.
  const meanings = new Set(known.map(({ role, language = '' }) => role + language));
  const subjects = row.cells.filter(isSubject).length;
  if (width === 1) return has('word') ? LIKELY : Number(has('language')) + subjects;
  if (meanings.size === 1 && known.length > 1 && has('language')) return 0;
  if (meanings.size < 2)
    return Math.min(subjects + Number(known.length > 0 && !has('extra') && !has('answer')), LIKELY);
  // In a list of languages, every row reads like a header.
  if (
    !has('word') &&
    shareOf(below.slice(0, HEAD_ROWS), ({ cells }) => cells.every(readHeading)) > 0.7
  )
    return POSSIBLE;
  if (width > 2 || has('word') || has('language')) return SURE;
  const answerColumn = headings.findIndex((heading) => heading?.role === 'answer');
  const clueColumn = headings.findIndex(isClueHeading);
  return answerColumn < 0 || clueColumn < 0 ? POSSIBLE : weighPair(answerColumn, clueColumn, below);
}

function weighHeader(row: Row, below: Row[]): number {
  const width = filledCells(row).length;
  if (width > 1 && isRule(below[0])) return SURE * 2;
  const isNarrow = shareOf(below, (other) => filledCells(other).length > 1) > 0.5 && width === 1;
  if (isNarrow || isSectionTitle(row) || filledCells(row).some((cell) => /^\d+\W?$/.test(cell)))
    return 0;

  const isOverNumbers = row.cells.some((cell, column) => {
    const cells = columnOf(below, column);
    const isNumbered = cells.length * 2 > below.length && cells.every(isMarker);
    const isName =
      readHeading(cell)?.role === 'extra' ||
      (column === 0 && !/\d/.test(cell) && cells.every((other) => /\d/.test(other)));
    return isNumbered && isName && width > 1;
  });
  const capitals = row.cells.map(
    (cell, column) => isFilled(cell) && standsOut(cell, columnOf(below, column)),
  );
  const wording = weighWording(row, below);
  const looks = wording ? capitals.includes(true) : width > 1 && capitals[0];
  return wording + (isOverNumbers ? SURE : 0) + (looks ? POSSIBLE : 0);
}

/** Whether the rows above a would-be header could be its title, and not the start of the list. */
function canBeTitles(above: Row[], header: Row, rows: Row[]): boolean {
  const width = filledCells(header).length;
  const isSetOff = header.followsGap && above.length <= 3;
  return above.every(
    (row, index) =>
      filledCells(row).length < width ||
      isSetOff ||
      weighTitle(row, rows.slice(index + 1)) >= LIKELY,
  );
}

function describe(row: Row): string {
  return `Line ${row.line}, ${quote(textOf(row))},`;
}

function guessHead(rows: Row[]): Guess {
  const candidates = rows.slice(0, HEAD_ROWS).flatMap((header, index) => {
    const titles = rows.slice(0, index);
    const weight = canBeTitles(titles, header, rows)
      ? weighHeader(header, rows.slice(index + 1))
      : 0;
    return weight >= LIKELY ? [{ titles, header, weight }] : [];
  });
  const [best] = candidates.sort(
    (one, other) => Math.min(other.weight, SURE) - Math.min(one.weight, SURE),
  );
  if (best) return { titles: best.titles, header: best.header, isSure: best.weight >= SURE };

  const weights = rows
    .slice(0, HEAD_ROWS)
    .map((row, index) => weighTitle(row, rows.slice(index + 1)));
  const titles = rows.slice(
    0,
    Math.max(
      0,
      weights.findIndex((weight) => weight < LIKELY),
    ),
  );
  const [first, ...below] = rows.slice(titles.length);
  // A title that might be a word is called the header, which the caller can then turn off.
  if (weights[titles.length - 1] === LIKELY)
    return { titles: titles.slice(0, -1), header: titles.at(-1), isSure: false };
  const cards = below.filter((row) => !isFence(row) && !isSectionTitle(row));
  const isOdd =
    first &&
    below.length > 0 &&
    (Math.max(weighHeader(first, below), weights[titles.length] ?? 0) >= POSSIBLE ||
      isOddOneOut(first, cards));
  return { titles, isSure: !isOdd };
}

/** Programs write no titles, and name their columns elsewhere or beyond doubt. */
function knownHead({ kind, headings, isAnki }: Table, [first, ...below]: Row[]): Guess | undefined {
  if (kind === 'records' || headings) return { titles: [], isSure: true };
  if (!isAnki) return undefined;
  const header = first && weighHeader(first, below) >= SURE ? first : undefined;
  return { titles: [], header, isSure: true };
}

/**
 * Weighs the first rows against the rest: by their wording, a name over a column of numbers, an empty
 * row after them, missing cells or numbering, and capitals that the others lack. A row that may be
 * either raises a doubt. `hasHeader` is the caller's word on it, if any.
 */
export function findHead(table: Table, rows: Row[], hasHeader?: boolean): Head {
  const { titles, header, isSure } = knownHead(table, rows) ?? guessHead(rows);
  const first = rows[titles.length];
  if (hasHeader !== undefined) return { titles, header: hasHeader ? first : undefined };
  if (isSure || !first) return { titles, header };
  const doubt = header
    ? `${describe(first)} was left out as a heading, but may be a word.`
    : `${describe(first)} was read as a word, but may be a heading.`;
  return { titles, header, doubt };
}
