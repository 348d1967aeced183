import readXlsxFile, { type Sheet } from 'read-excel-file/universal';
import { checkChoice, quote } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { checkSize, refuse } from './decode.js';
import { openText } from './open-text.js';
import { readTable } from './read-table.js';
import { isFilled, rowsOf, type Table } from './table.js';
import type { ParsedWordList, WordListOptions } from './types.js';
import { repackWorkbook } from './unpack.js';

async function readSheets(archive: Uint8Array): Promise<Sheet[]> {
  try {
    return await readXlsxFile(repackWorkbook(archive));
  } catch (error) {
    if (error instanceof GameError) throw error;
    refuse('This workbook is damaged, or is not an .xlsx.');
  }
}

function toText(cell: Sheet['data'][number][number]): string {
  if (cell === null) return '';
  // Excel makes a truth value of the word "true", and a date of "1/2".
  return typeof cell === 'object' ? JSON.stringify(cell).slice(1, 11) : String(cell);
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

/** Reads one sheet of an `.xlsx`: the one that is named, or else the first with anything in it. */
export async function readWorkbook(
  archive: Uint8Array,
  options: WordListOptions,
): Promise<ParsedWordList> {
  const filled = (await readSheets(archive)).filter(({ data }) =>
    data.some((row) => row.some((cell) => cell !== null)),
  );
  const sheets = filled.map(({ sheet }) => sheet);
  if (options.sheet !== undefined) checkChoice('sheet', options.sheet, sheets);
  const chosen = filled.find(({ sheet }) => sheet === options.sheet) ?? filled[0];
  if (!chosen) return { ...readTable(openText(''), options), sheets };

  const list = readTable(openSheet(chosen, options.separator), options);
  if (sheets.length > 1 && options.sheet === undefined) {
    list.doubts.unshift(
      `The workbook has ${sheets.length} sheets, and only ${quote(chosen.sheet)} was read.`,
    );
  }
  return { ...list, layout: { ...list.layout, sheet: chosen.sheet }, sheets };
}
