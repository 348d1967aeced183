import type { Row } from './rows.js';

/** Where the words and clues are. */
export interface Columns {
  word: number;
  /** -1 when there are no clues. */
  clue: number;
  /** Whether the clue's column is the last, so that later cells may be more of the clue. */
  isClueLast: boolean;
}

/** What stands above a file's words, and in which columns they are. */
export interface Layout {
  title: Row[];
  header?: Row;
  columns: Columns;
}

/** How many rows, from the top, may be a title or the header. */
export const HEAD_ROWS = 12;

const PLAIN_WORD = /^(words?|terms?|vocab(ulary)?|(vocabulary|spelling|secret) words?|word ?list)$/;
// Any of these could as well be a word to guess, so they count only beside a heading for clues.
const OTHER_WORD =
  /^(answers?|front|phrases?|secret|keywords?|name|wort|wörter|begriff|mots?|terme|palabras?|término|parola|palavra|woord|ord|słowo|слово)$/;
const CLUE =
  /^(clues?|hints?|definitions?|meanings?|descriptions?|translations?|explanation|questions?|back|hinweis|bedeutung|übersetzung|indice|définition|traduction|pista|definición|significado|traducción|indizio|definizione|dica|betekenis|подсказка|перевод)$/;
const EXTRA = /^(|id|no|nr|number|notes?|tags?|category|topic|level|unit|examples?)$/;
const LANGUAGE = /^(english|spanish|french|german|italian|latin|deutsch|español|français)$/;

/** `"Clue (optional):"` as `clue`. */
function headingOf(cell: string): string {
  const short = cell.trim().slice(0, 60).normalize().toLowerCase();
  return short.replace(/\(.*\)|[^\p{L} ]/gu, '').trim();
}

/** The columns that a row names, if it reads as a header. */
function readHeader({ cells }: Row): Columns | undefined {
  const headings = cells.map(headingOf);
  const find = (pattern: RegExp, except = -1): number =>
    headings.findIndex((heading, index) => index !== except && pattern.test(heading));
  const first = (...indices: number[]): number => indices.find((index) => index >= 0) ?? -1;

  const plain = find(PLAIN_WORD);
  const word = first(plain, find(OTHER_WORD), find(LANGUAGE));
  const clue = first(find(CLUE), find(LANGUAGE, word));
  const isPlainList =
    plain >= 0 && headings.every((heading, index) => index === plain || EXTRA.test(heading));
  if (word < 0 || (clue < 0 && !isPlainList)) return undefined;
  return { word, clue, isClueLast: headings.slice(clue + 1).every((heading) => !heading) };
}

function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell.trim());
}

/** Whether a row starts with more than a single word. */
function isProse(row: Row): boolean {
  return /\S\s+\S|[\d:#`]/.test(filledCells(row)[0] ?? '');
}

/** Whether the rows above a would-be header are a title, and not the start of the list. */
function isTitle(above: Row[], header: Row): boolean {
  const width = filledCells(header).length;
  return (
    (header.followsGap && above.every((row, index) => !index || !row.followsGap)) ||
    above.every((row) => filledCells(row).length < width || isProse(row))
  );
}

/** With no header, a title is prose with no clue, set off by an empty row from words with clues. */
function countTitleRows(head: Row[]): number {
  const count = head.findIndex((row) => filledCells(row).length > 1);
  const isSetOff = head[count]?.followsGap && head.slice(0, count).every(isProse);
  return isSetOff && head.slice(count).every((row) => filledCells(row).length > 1) ? count : 0;
}

/** Works out the layout from a file's first rows. */
export function findLayout(head: Row[]): Layout {
  for (const [index, header] of head.entries()) {
    const columns = readHeader(header);
    const title = head.slice(0, index);
    if (columns && isTitle(title, header)) return { title, header, columns };
  }
  const title = head.slice(0, countTitleRows(head));
  const rows = head.slice(title.length);
  // A table may stand away from the left edge, or number its rows.
  const starts = rows.map(({ cells }) => cells.findIndex((cell) => cell.trim()));
  const left = Math.min(...starts.filter((start) => start >= 0));
  const isNumbered =
    rows.length > 1 &&
    rows.every(({ cells }, index) => cells[left + 1] && Number(cells[left]) === index + 1);
  const word = left + Number(isNumbered);
  return { title, columns: { word, clue: word + 1, isClueLast: true } };
}
