import { lowerCase } from '../hangman/letters.js';
import { LONGEST_CLUE } from '../hangman/words.js';
import { createRowDoubts, suspect } from './doubts.js';
import { readEntry, type Plan } from './entry.js';
import type { Head } from './header.js';
import { createSlipFinder } from './slips.js';
import { columnOf, filledCells, shareOf, type Row } from './table.js';
import { isSectionTitle, textOf } from './titles.js';
import type { SkippedRow, WordList, WordListEntry } from './types.js';

const MOST_SKIPPED = 10_000;
const REASONS = {
  setting: 'This line is a setting, not a word.',
  title: 'This row is a title.',
  header: 'This row is the header.',
};

/** Keeps the reasons for the first rows that are left out, and counts the rest. */
function createSkipList(): {
  add: (line: number, reason: string) => void;
  all: () => SkippedRow[];
} {
  const rows: SkippedRow[] = [];
  const rest = { line: 0, count: 0 };
  return {
    add(line, reason) {
      if (rows.length < MOST_SKIPPED) return void rows.push({ line, reason });
      rest.line ||= line;
      rest.count++;
    },
    all() {
      const reason = `From this line on, ${rest.count} more ${rest.count > 1 ? 'rows were' : 'row was'} left out.`;
      return rest.count ? [...rows, { line: rest.line, reason }] : rows;
    },
  };
}

/** Reads every row of a table by its plan. `sample` is what the plan was made from. */
export function readRows(
  plan: Plan,
  { titles, header }: Head,
  sample: Row[],
): WordList & { doubts: string[] } {
  const { table } = plan;
  const entries: WordListEntry[] = [];
  const skipped = createSkipList();
  const doubts = createRowDoubts();
  const firstLines = new Map<string, number>();
  const findSlip = createSlipFinder(sample, plan);
  const hasSections = table.kind !== 'records' && shareOf(sample, isSectionTitle) < 0.5;
  const { clue } = plan.columns;
  const hasClues =
    table.kind !== 'records' && clue !== null && columnOf(sample, clue).length * 2 >= sample.length;
  const headRows = titles.length + (header ? 1 : 0);
  // Lists that were pasted together repeat their header.
  const isHeader = ({ cells }: Row): boolean =>
    !!header &&
    filledCells(header).length > 1 &&
    header.cells.every((cell, index) => cell === cells[index]?.trim());
  let rowCount = 0;
  let above: WordListEntry | undefined;

  /** Adds a row to the list, or returns why not. */
  function read(row: Row, previous?: WordListEntry): string | undefined {
    if (rowCount <= titles.length) return REASONS.title;
    if (rowCount <= headRows || isHeader(row)) return REASONS.header;
    if (hasSections && isSectionTitle(row)) {
      if (row.cells.length > 1 && row.joints) doubts.add('section', row.line, textOf(row));
      return REASONS.title;
    }
    const slip = findSlip(row);
    const entry = readEntry(slip?.cells ? { ...row, cells: slip.cells } : row, plan);
    if (typeof entry === 'string') return entry;

    if (slip?.isRunOn && previous?.clue && previous.clue.length < LONGEST_CLUE / 2) {
      doubts.add('joined', row.line, entry.word);
      previous.clue += `\n${textOf(row)}`;
      above = previous;
      return undefined;
    }
    const name = lowerCase(entry.word, 'en');
    const first = firstLines.get(name);
    if (first) return `The word is a duplicate of line ${first}.`;
    firstLines.set(name, row.line);
    entries.push(entry);
    above = entry;
    if (slip?.cells) doubts.add('split', row.line, textOf(row));
    else if (hasClues && !entry.clue) doubts.add('bare', row.line, entry.word);
    const suspicion = suspect(entry, table.kind === 'records');
    if (suspicion) doubts.add(suspicion, row.line, entry.word);
    return undefined;
  }

  for (const line of table.settingLines ?? []) skipped.add(line, REASONS.setting);
  table.forEachRow((row) => {
    const previous = above;
    above = undefined;
    rowCount++;
    const reason = read(row, previous);
    if (reason) skipped.add(row.line, reason);
  });
  return { entries, skipped: skipped.all(), doubts: doubts.sentences() };
}
