import type { Plan } from './entry.js';
import { splitAnyhow } from './separator.js';
import { columnOf, countWords, shareOf, type Row } from './table.js';
import { isMarked } from './titles.js';

/** A line with no separator may be split at another mark, or be the rest of the clue above. */
interface Slip {
  cells?: string[];
  isRunOn?: boolean;
}

const LONGEST_LINE = 10_000;
// As in "to look after", however short the list's other words are.
const LONGEST_PHRASE = 3;

/** In a typed list of words with clues, makes sense of a line that lacks the separator. */
export function createSlipFinder(
  rows: Row[],
  { table, columns, marker }: Plan,
): (row: Row) => Slip | undefined {
  if (table.kind !== 'lines' || table.isAnki || columns.clue === null) return () => undefined;
  const cards = rows.filter(({ cells }) => cells.length > 1);
  const lengthOf = (text: string): number => countWords(text.replace(marker, ''));
  const longestWord = Math.max(0, ...columnOf(cards, columns.word).map(lengthOf));
  const hasProse = columnOf(cards, columns.clue).some((clue) => countWords(clue) > 1);
  const isNumbered = shareOf(cards, isMarked) > 0.7;
  const canSplit = columns.word === 0 && columns.clue === 1;

  return (row) => {
    const [line = '', second] = row.cells;
    if (second !== undefined || line.length > LONGEST_LINE) return undefined;
    const text = line.replace(marker, '');
    const cells = canSplit ? splitAnyhow(text) : undefined;
    if (cells?.[1].trim() && countWords(cells[0]) <= Math.max(longestWord, LONGEST_PHRASE)) {
      return { cells };
    }
    if (cards.length * 2 < rows.length) return undefined;
    const fitsAbove = isNumbered || (hasProse && countWords(text) > longestWord);
    return { isRunOn: fitsAbove && !row.followsGap && !isMarked(row) };
  };
}
