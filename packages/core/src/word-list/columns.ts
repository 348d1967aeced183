import { isClueHeading, readHeading, type Heading } from './headings.js';
import { isMarker } from './markers.js';
import { languageOf } from './options.js';
import { columnOf, countWords, meanOf, shareOf, type Row, type Table } from './table.js';
import type { WordListOptions } from './types.js';

/** Where the words and clues are. */
export interface Columns {
  word: number;
  clue: number | null;
  /** Whether no column of the table follows the clue's, so that later cells may be more of it. */
  isClueLast: boolean;
  /** Whether tabs line the clues up, so that each is in the next cell that has text. */
  isRagged: boolean;
  doubts: string[];
}

interface Column {
  index: number;
  heading?: Heading;
  cells: string[];
  /** Whether it holds text, and not numbers, bullets or links. */
  isText: boolean;
  /** Whether it repeats a few values, as a topic or a part of speech does. */
  isLabel: boolean;
}

const WORD_ROLES = ['word', 'answer', 'language', undefined];
const CLUE_ROLES = [
  'clue',
  'meaning',
  'prompt',
  'language',
  'word',
  undefined,
  'example',
  'answer',
];
const CODE = /^(?:https?:\/\/\S+|\S+\.(?:png|jpe?g|gif|mp3)|\p{L}{1,2}[-_]?\d+)$/iu;
const PART_OF_SPEECH =
  /^\(?(?:n|v|adj|adv|prep|noun|verb|adjective|adverb|[mf]|n[mf]|der|die|das|el|la|le)\.?\)?$/i;

function surveyColumns(rows: Row[], headings: string[], ignored: number[]): Column[] {
  const width = Math.max(headings.length, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => {
    const cells = columnOf(rows, index);
    return {
      index,
      heading: readHeading(headings[index]?.trim() ?? ''),
      cells,
      isText: shareOf(cells, (cell) => !isMarker(cell) && !CODE.test(cell)) >= 0.4,
      isLabel:
        (cells.length > 1 && new Set(cells).size <= cells.length * 0.67) ||
        shareOf(cells, (cell) => PART_OF_SPEECH.test(cell)) > 0.7,
    };
  }).filter(({ index }) => !ignored.includes(index));
}

/** The columns that have one of the roles, by the roles' order and then their own. */
function rank(columns: Column[], roles: (string | undefined)[]): Column[] {
  return roles.flatMap((role) => columns.filter(({ heading }) => heading?.role === role));
}

function findWordColumn(columns: Column[], rows: Row[], language: string): Column | undefined {
  const texts = columns.filter(({ isText, heading }) => isText || heading?.role === 'word');
  const ranked = rank(texts, WORD_ROLES);
  // A column of topics may repeat itself, or name each topic once.
  const isTopic = ({ heading, isLabel, cells }: Column): boolean =>
    !heading && ((isLabel && texts.length > 2) || cells.length * 2 < rows.length);
  const first = ranked.find((column) => !isTopic(column)) ?? ranked[0] ?? texts[0];
  const isInLanguage = ({ heading }: Column): boolean =>
    !!language && heading?.language === language;
  const isSettled = first?.heading?.role === 'word' && !first.heading.language;
  return isSettled ? first : (ranked.find(isInLanguage) ?? first);
}

function findClueColumn(columns: Column[], rows: Row[], word: number): Column | undefined {
  const others = columns.filter(({ index, cells }) => index !== word && cells.length > 0);
  const isEcho = ({ index }: Column): boolean =>
    shareOf(
      rows,
      ({ cells }) => cells[index] && cells[index].toLowerCase() === cells[word]?.toLowerCase(),
    ) >= 0.3;
  const ranked = rank(others, CLUE_ROLES).filter(
    (column) =>
      column.heading ??
      (column.isText &&
        (column.index > word || !column.isLabel) &&
        column.cells.length * (column.index > word ? Infinity : 2) > rows.length),
  );
  const ordered = [...ranked.filter(({ heading, index }) => heading ?? index > word), ...ranked];
  const isGood = (column: Column): boolean =>
    !isEcho(column) && (isClueHeading(column.heading) || !column.isLabel);
  // In "uno,1" the number is all the clue that there is.
  const beside = others.find(({ index, heading }) => index === word + 1 && !heading);
  return ordered.find(isGood) ?? ordered[0] ?? beside;
}

/** Finds the columns from their headings, if they have any, and from what they hold. */
export function findColumns(
  table: Table,
  rows: Row[],
  headings: string[],
  options: WordListOptions,
): Columns {
  const columns = surveyColumns(rows, headings, table.ignoredColumns ?? []);
  const free = columns.filter(({ index }) => index !== options.clueColumn);
  const found = findWordColumn(free, rows, languageOf(options.locale));
  const word = options.wordColumn ?? found?.index ?? (options.clueColumn === 0 ? 1 : 0);
  const foundClue = findClueColumn(columns, rows, word);
  const clue = options.clueColumn === undefined ? (foundClue?.index ?? null) : options.clueColumn;

  const doubts: string[] = [];
  const full = columns.filter(({ isText, cells }) => isText && cells.length * 2 > rows.length);
  const isNamed = !!found?.heading && (!!foundClue?.heading || !foundClue);
  if (options.wordColumn === undefined && found && foundClue && clue !== null) {
    const taken = `The words were taken from column ${word + 1} and the clues from column ${clue + 1}`;
    const length = meanOf(found.cells, countWords);
    const isBackwards = length >= 3 && length >= meanOf(foundClue.cells, countWords) * 2;
    // In typed lines, further cells are the clue's own commas or dashes.
    const isProse =
      rows.every(({ joints }) => joints) ||
      (table.separator !== '\t' &&
        meanOf(foundClue.cells, countWords) >= 2 &&
        word === 0 &&
        clue === 1);
    const isByLocale =
      !!found.heading?.language && foundClue.heading?.role === found.heading.role && clue < word;
    if (isByLocale) doubts.push(`${taken}, to suit the language that was set.`);
    else if (isBackwards && !isNamed)
      doubts.push(`${taken}, but the words are the longer. They may be the other way round.`);
    else if (full.length > 2 && !isNamed && !isProse)
      doubts.push(`${taken}, but ${full.length} columns hold text.`);
  }

  const isPair = ({ cells }: Row): boolean => cells.slice(word + 1).filter(Boolean).length < 2;
  return {
    word,
    clue,
    isClueLast: headings.slice((clue ?? 0) + 1).every((heading) => !heading.trim()),
    isRagged:
      table.separator === '\t' &&
      !headings.length &&
      !table.isAnki &&
      clue === foundClue?.index &&
      clue > word &&
      rows.every(isPair),
    doubts,
  };
}
