import type { Suspicion } from './doubts.js';
import type { Plan } from './entry.js';
import { splitAnyhow } from './separator.js';
import { columnOf, countWords, shareOf, type Row } from './table.js';
import { isMarked } from './titles.js';

/** What a line with no separator is, and its cells if it can be split after all. */
interface Slip {
  kind: Suspicion;
  cells?: string[];
}

/** In a typed list of words with clues, makes sense of a line that lacks the separator. */
export function createSlipFinder(
  rows: Row[],
  { table, columns, marker }: Plan,
): (row: Row) => Slip | undefined {
  const cards = rows.filter(({ cells }) => cells.length > 1);
  if (
    table.kind !== 'lines' ||
    table.isAnki ||
    columns.clue === null ||
    cards.length * 2 < rows.length
  ) {
    return () => undefined;
  }
  const lengthOf = (text: string): number => countWords(text.replace(marker, ''));
  const longestWord = Math.max(...columnOf(cards, columns.word).map(lengthOf));
  const hasProse = columnOf(cards, columns.clue).some((clue) => countWords(clue) > 1);
  const isNumbered = shareOf(cards, isMarked) > 0.7;

  return (row) => {
    if (row.cells.length > 1) return undefined;
    const text = (row.cells[0] ?? '').replace(marker, '').slice(0, 10_000);
    const cells = columns.word === 0 && columns.clue === 1 ? splitAnyhow(text) : undefined;
    if (cells?.[1].trim() && lengthOf(cells[0]) <= longestWord + 1) return { kind: 'split', cells };
    const isRunOn = isNumbered || (hasProse && lengthOf(text) > longestWord);
    return { kind: isRunOn && !row.followsGap && !isMarked(row) ? 'joined' : 'bare' };
  };
}
