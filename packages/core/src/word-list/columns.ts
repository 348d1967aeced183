import { isClueHeading } from './headings.js';
import { languageOf } from './options.js';
import { findQualm, surveyColumns, type Column } from './survey.js';
import { shareOf, type Row, type Table } from './table.js';
import type { WordListOptions } from './types.js';

/** Where the words and clues are. */
export interface Columns {
  word: number;
  clue: number | null;
  /** Whether no column of the table follows the clue's, so that later cells may be more of it. */
  isClueLast: boolean;
  /** Whether tabs line the clues up, so that each is in the next cell that has text. */
  isRagged: boolean;
  doubt?: string;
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
const PUZZLE = /\p{Emoji_Presentation}|\d ?[:+×*/-] ?\d/u;

/** The columns that have one of the roles, by the roles' order and then their own. */
function rank(columns: Column[], roles: (string | undefined)[]): Column[] {
  return roles.flatMap((role) => columns.filter(({ heading }) => heading?.role === role));
}

function findWordColumn(columns: Column[], rows: Row[], language: string): Column | undefined {
  const texts = columns.filter(({ isText, heading }) => isText || heading?.role === 'word');
  // Under "Animal, Spanish", the one heading that is known names a translation.
  const known = texts.filter(({ heading }) => heading && heading.role !== 'extra');
  const isTranslation = known.length === 1 && known[0]?.heading?.role === 'language';
  const ranked = isTranslation
    ? texts.filter(({ heading }) => heading?.role !== 'extra')
    : rank(texts, WORD_ROLES);
  // A column of topics may repeat itself, or name each topic once.
  const isTopic = ({ heading, isLabel, cells }: Column): boolean =>
    !heading &&
    (texts.length > 2
      ? isLabel || cells.length <= rows.length * 0.6
      : cells.length * 2 < rows.length);
  const first = ranked.find((column) => !isTopic(column)) ?? ranked[0] ?? texts[0];
  const isInLanguage = ({ heading }: Column): boolean =>
    !!language && heading?.language === language;
  const isSettled = first?.heading?.role === 'word' && !first.heading.language;
  return isSettled ? first : (ranked.find(isInLanguage) ?? first);
}

function findClueColumn(columns: Column[], rows: Row[], word: number): Column | undefined {
  const others = columns.filter(({ index }) => index !== word);
  const named = others.filter(({ heading }) => heading);
  const unnamed = others.filter(({ heading }) => !heading);
  const after = unnamed.filter(({ index, isText }) => isText && index > word);
  // What comes before the word is more often a topic than a clue.
  const before = unnamed.filter(
    ({ index, isText, isLabel, cells }) =>
      isText && index < word && !isLabel && cells.length * 2 > rows.length,
  );
  const ranked = rank([...named, ...after, ...before], CLUE_ROLES);
  const filled = ranked.filter(({ cells }) => cells.length > 0);
  const isEcho = ({ index }: Column): boolean =>
    shareOf(
      rows,
      ({ cells }) => cells[index] && cells[index].toLowerCase() === cells[word]?.toLowerCase(),
    ) >= 0.3;
  const isGood = (column: Column): boolean =>
    !isEcho(column) && (isClueHeading(column.heading) || !column.isLabel);
  // In "uno,1" and "2+2,four", what has no letter is all the clue that there is.
  const beside = unnamed.find(({ index, cells }) =>
    index === word + 1 ? cells.length > 0 : shareOf(cells, (cell) => PUZZLE.test(cell)) > 0.5,
  );
  return filled.find(isGood) ?? filled[0] ?? beside ?? ranked[0];
}

/**
 * Finds the columns from their headings, if they have any, and from what they hold. A clue is preferred
 * to a translation, and that to an example. Columns of numbers, links, topics and parts of speech are
 * passed over, and so is one that repeats the word.
 */
export function findColumns(
  table: Table,
  rows: Row[],
  headings: string[],
  options: WordListOptions,
): Columns {
  const columns = surveyColumns(rows, headings, table.ignoredColumns ?? []);
  const free = columns.filter(({ index }) => index !== options.clueColumn);
  const foundWord = findWordColumn(free, rows, languageOf(options.locale));
  const word = options.wordColumn ?? foundWord?.index ?? (options.clueColumn === 0 ? 1 : 0);
  const foundClue = findClueColumn(columns, rows, word);
  const { clueColumn: clue = foundClue?.index ?? null } = options;

  const isGuessed = options.wordColumn === undefined && options.clueColumn === undefined;
  const qualm =
    isGuessed && foundWord && foundClue && findQualm(table, rows, columns, foundWord, foundClue);
  const isPair = ({ cells }: Row): boolean => cells.slice(word + 1).filter(Boolean).length < 2;
  const isTabbed = table.separator === '\t' && !headings.length && !table.isAnki;
  return {
    word,
    clue,
    isClueLast: headings.slice((clue ?? 0) + 1).every((heading) => !heading.trim()),
    isRagged: isTabbed && clue === foundClue?.index && clue > word && rows.every(isPair),
    doubt: qualm
      ? `The words were taken from column ${word + 1} and the clues from column ${foundClue.index + 1}, ${qualm}.`
      : undefined,
  };
}
