/* eslint-disable no-restricted-globals -- a cell's date is data, and no reading of the clock */
import readXlsxFile, { type Sheet } from 'read-excel-file/universal';
import { checkChoice, quote } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { checkSize, refuse } from './decode.js';
import { openText } from './open-text.js';
import { readTable } from './read-table.js';
import { isFilled, rowsOf, type Table } from './table.js';
import type { ParsedWordList, WordListEntry, WordListOptions } from './types.js';
import { repackWorkbook, type Workbook } from './unpack.js';

type Cell = Sheet['data'][number][number];

async function openWorkbook(file: Uint8Array): Promise<Workbook & { all: Sheet[] }> {
  try {
    const workbook = repackWorkbook(file);
    return { ...workbook, all: await readXlsxFile(workbook.archive) };
  } catch (error) {
    if (error instanceof GameError) throw error;
    refuse('This workbook is damaged, or is not an .xlsx.');
  }
}

function toText(cell: Cell): string {
  if (cell === null) return '';
  // Excel makes a truth value of the word "true", a date of "1/2", and a day of 1899 of "3:30".
  if (!(cell instanceof Date)) return String(cell);
  const [date = '', time = ''] = new Date(Math.round(+cell / 1000) * 1000).toISOString().split('T');
  return date < '1900' ? time.replace(/^0|(:00)?\.000Z$/g, '') : date;
}

/** The reader gives a cell's value and not its format, so 50% comes as 0.5. */
function doubtFormats({ data }: Sheet, entries: WordListEntry[]): string[] {
  const isFormatted = (cell: Cell): boolean => typeof cell === 'number' || cell instanceof Date;
  const values = new Set(data.flat().filter(isFormatted).map(toText));
  const entry = entries.find(({ clue = '' }) => values.has(clue));
  if (!entry) return [];
  return [
    `The clue of ${quote(entry.word)} is kept as a number or a date, and was read as ${quote(entry.clue)}. If the sheet shows it otherwise, save the sheet as CSV.`,
  ];
}

function openSheet({ data }: Sheet, separator?: string): Table {
  const grid = data.map((row) => row.map(toText));
  // A workbook keeps a repeated text once, so it may hold far more than its size.
  checkSize(
    grid.reduce((sum, row) => row.reduce((size, cell) => size + cell.length, sum), 0),
    'characters',
  );
  const hasColumns = grid.some((row) => row.slice(1).some(isFilled));
  if (hasColumns) return { forEachRow: rowsOf(grid), separator: '', kind: 'sheet' };
  // A list that was pasted into one column may still have its clues after a dash or a comma.
  return openText(
    grid.map(([cell = '']) => cell.replace(/[^\P{Cc}\t]+/gu, ' ')).join('\n'),
    separator,
  );
}

/** Reads one sheet of an `.xlsx`: the one that is named, or else the first in sight with words. */
export async function readWorkbook(
  archive: Uint8Array,
  options: WordListOptions,
): Promise<ParsedWordList> {
  const { all, hiddenSheets, hasFormats } = await openWorkbook(archive);
  const filled = all.filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  const names = filled.map(({ sheet }) => sheet);
  const sheets = names.filter((name) => !hiddenSheets.includes(name));
  const name = options.sheet === undefined ? sheets[0] : checkChoice('sheet', options.sheet, names);
  const chosen = filled.find(({ sheet }) => sheet === name);
  if (!chosen) return { ...readTable(openText(''), options), sheets };

  const list = readTable(openSheet(chosen, options.separator), options);
  if (hasFormats) list.doubts.push(...doubtFormats(chosen, list.entries));
  if (sheets.length > 1 && options.sheet === undefined) {
    list.doubts.unshift(
      `The workbook has ${sheets.length} sheets, and only ${quote(chosen.sheet)} was read.`,
    );
  }
  return { ...list, layout: { ...list.layout, sheet: chosen.sheet }, sheets };
}
