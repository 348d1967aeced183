import { columnOf, countWords, isFilled, type Row } from './table.js';

/** Whether a cell below looks like the top cell, in one respect. */
type Likeness = (top: string, other: string) => boolean;

const SCRIPTS = [
  /\p{sc=Latin}/u,
  /\p{sc=Cyrillic}/u,
  /\p{sc=Greek}/u,
  /\p{sc=Arabic}/u,
  /\p{sc=Hebrew}/u,
  /\p{sc=Hangul}/u,
  /\p{L}/u,
];
const CAPITAL = /^\P{L}*\p{Lu}/u;
const SENTENCE = /[.?!。？！]$/;
// Up to this many letters, one word may be twice as long as another and mean nothing by it.
const SHORT_WORD = 8;

// A look that more of the rows share than this is ordinary.
const RARE = 0.2;
// How seldom chance must give a row its looks, in the shortest lists and in the longest.
const CHANCE = { most: 1 / 4, least: 1 / 50 };

const scriptOf = (cell: string): number => SCRIPTS.findIndex((script) => script.test(cell));

// Each goes one way, as a heading does: it has a capital, is no sentence, and is short.
const LIKENESSES: Likeness[] = [
  (top, other) => scriptOf(top) === scriptOf(other),
  (top, other) => !CAPITAL.test(top) || CAPITAL.test(other),
  (top, other) => SENTENCE.test(top) || !SENTENCE.test(other),
  (top, other) =>
    countWords(other) < countWords(top) * 2 && other.length < Math.max(top.length, SHORT_WORD) * 2,
];

/** For each rare look of a cell, the share of its column that has it, itself included. */
function rarities(top: string, below: string[]): number[] {
  return LIKENESSES.map((isLike) => below.filter((other) => isLike(top, other)).length)
    .filter((alike) => alike <= below.length * RARE)
    .map((alike) => (alike + 1) / (below.length + 1));
}

/** Whether a row is too unlike those below it to be one of them by chance, whatever it says. */
export function isOddOneOut(row: Row, below: Row[]): boolean {
  const chance = row.cells
    .flatMap((cell, column) =>
      isFilled(cell) ? rarities(cell.trim(), columnOf(below, column)) : [],
    )
    .reduce((product, share) => product * share, 1);
  const oneRow = 1 / (below.length + 1);
  return below.length > 1 && chance <= Math.min(Math.max(oneRow, CHANCE.least), CHANCE.most);
}
