import { readHeading, type Heading } from './headings.js';
import { isMarker } from './markers.js';
import { columnOf, countWords, meanOf, shareOf, type Row, type Table } from './table.js';

/** What a table's rows say of one of its columns. */
export interface Column {
  index: number;
  heading?: Heading;
  cells: string[];
  /** Whether it holds text, and not numbers, bullets or links. */
  isText: boolean;
  /** Whether it only sorts the rows, as topics, codes and parts of speech do. */
  isLabel: boolean;
}

const LINK = /^(?:https?:\/\/\S+|\S+\.(?:png|jpe?g|gif|mp3))$/i;
const CODE = /^\p{L}{1,2}[-_]?\d+$/u;
const PART_OF_SPEECH =
  /^\(?(?:n|v|adj|adv|prep|noun|verb|adjective|adverb|[mf]|n[mf]|der|die|das|el|la|le)\.?\)?$/i;

export function surveyColumns(rows: Row[], headings: string[], ignored: number[]): Column[] {
  const width = Math.max(headings.length, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => {
    const cells = columnOf(rows, index);
    return {
      index,
      heading: readHeading(headings[index]?.trim() ?? ''),
      cells,
      isText: shareOf(cells, (cell) => !isMarker(cell) && !LINK.test(cell)) >= 0.4,
      isLabel:
        (cells.length > 1 && new Set(cells).size <= cells.length * 0.67) ||
        shareOf(cells, (cell) => PART_OF_SPEECH.test(cell) || CODE.test(cell)) > 0.7,
    };
  }).filter(({ index }) => !ignored.includes(index));
}

/** Why the choice of two columns could fairly have gone another way. */
export function findQualm(
  table: Table,
  rows: Row[],
  columns: Column[],
  word: Column,
  clue: Column,
): string | undefined {
  if (word.heading?.language && clue.heading?.language && clue.index < word.index) {
    return 'to suit the language that was set';
  }
  if (!word.heading && columns.some(({ index, isText }) => isText && index < word.index)) {
    return 'though there is text to their left';
  }
  const later = columns.filter(({ index }) => index > word.index);
  const startsAgain = ({ index, heading, cells, isText }: Column): boolean =>
    heading
      ? cells.length > 0 &&
        heading.role === word.heading?.role &&
        heading.language === word.heading.language
      : shareOf(cells, (cell) => (isText ? /^\d+[.)] /.test(cell) : index < clue.index)) > 0.5;
  if (later.some(startsAgain)) return 'but there may be a second list beside the first';
  if (word.heading && clue.heading) return undefined;
  const wordLength = meanOf(word.cells, countWords);
  const clueLength = meanOf(clue.cells, countWords);
  const hasClozes = word.cells.some((cell) => cell.includes('{{'));
  if (wordLength >= 3 && wordLength >= clueLength * 2 && !hasClozes) {
    return 'but the words are the longer, so they may be the other way round';
  }
  if (new Set(word.cells).size * 2 <= rows.length && rows.length > 3)
    return 'but the same few words come again and again';
  // Further cells may be no more than the clue's own dashes or commas.
  const isProse =
    rows.every(({ joints }) => joints) ||
    (/[,;]/.test(table.separator) && clue.index === 1 && clueLength >= 2);
  const full = columns.filter(({ isText, cells }) => isText && cells.length * 2 > rows.length);
  return full.length > 2 && !isProse ? `but ${full.length} columns hold text` : undefined;
}
