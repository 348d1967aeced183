import { hasLetter, tidy } from '../hangman/letters.js';
import { LONGEST_CLUE, LONGEST_WORD } from '../hangman/words.js';
import { dropSounds } from './anki.js';
import { fillClozes, readCloze } from './cloze.js';
import type { Columns } from './columns.js';
import { htmlToText } from './html.js';
import { countLineBreaks } from './rows.js';
import { isFilled, type Row, type Table } from './table.js';
import type { WordListEntry } from './types.js';

/** What is known of a table before its rows are read. */
export interface Plan {
  table: Table;
  columns: Columns;
  /** The bullet or number that a row may start with. */
  marker: RegExp;
}

const REASONS = {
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
function clueOf({ cells, joints }: Row, { columns, table }: Plan): string {
  const { word, clue, isClueLast, isRagged } = columns;
  if (clue === null) return '';
  if (isRagged) return cells.slice(word + 1).find(isFilled) ?? '';
  let text = cells[clue] ?? '';
  if (!isClueLast || clue < word || (!/[,;]/.test(table.separator) && !joints)) return text;
  for (let next = clue + 1; isFilled(cells[next]); next++) {
    if (!joints && !cells[next]?.startsWith(' ')) break;
    text += (joints?.[next - 1] ?? table.separator) + cells[next];
  }
  return text;
}

/** The text that a cell shows. */
function shownText(cell: string, { hasHtml, isAnki }: Table): string {
  const text = hasHtml ? htmlToText(cell) : cell;
  return (isAnki ? dropSounds(text) : text).trim();
}

/** A word without what was typed around it: its marker, Markdown's emphasis, a spare separator. */
function undress(text: string, marker: RegExp): string {
  return text
    .replace(marker, '')
    .replace(/^(\*{1,2}|`)([^*`]+?):?\1/, '$2')
    .replace(/(?:\s[-–—=]|[:,;])$/, '');
}

/** A row's entry, or the reason to leave it out. */
export function readEntry(row: Row, plan: Plan): WordListEntry | string {
  const { table, columns, marker } = plan;
  if (row.hasOpenQuote) return REASONS.openQuote;
  const cell = row.cells[columns.word] ?? '';
  const text = shownText(cell, table);
  const lineBreaks = countLineBreaks(text);
  if (lineBreaks > 1) return `The word runs over ${lineBreaks + 1} lines. Is a quote missing?`;

  const isExact = table.kind === 'records';
  const cloze = isExact ? undefined : readCloze(text);
  const word = tidy(isExact ? text : (cloze?.word ?? undress(text, marker)));
  const written = shownText(clueOf(row, plan), table);
  const clue = cloze?.clue ?? (table.isAnki ? fillClozes(written) : written);
  const isComment = table.isAnki && row.cells.length === 1 && cell.startsWith('#');
  if (!isExact && (isComment || /^(# |```|\/\/ )/.test(word))) return REASONS.comment;
  if (!word) return REASONS.noWord;
  if (word.includes('\ufffd') || clue.includes('\ufffd')) return REASONS.damaged;
  if (isLonger(word, LONGEST_WORD)) return REASONS.longWord;
  if (!hasLetter(word)) return REASONS.noLetter;
  if (isLonger(clue, LONGEST_CLUE)) return REASONS.longClue;
  return clue ? { word, clue } : { word };
}
