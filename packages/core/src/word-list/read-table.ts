import { findColumns } from './columns.js';
import { suspectPlainList } from './doubts.js';
import { findHead } from './header.js';
import { readHeading } from './headings.js';
import { findMarker } from './markers.js';
import { readRows } from './read-rows.js';
import { columnOf, sampleOf, type Table } from './table.js';
import { isSectionTitle } from './titles.js';
import type { ParsedWordList, WordListOptions } from './types.js';

const PREVIEW_ROWS = 8;

/** Works out a table's layout from its rows, and then reads them by it. */
export function readTable(
  table: Table,
  options: WordListOptions,
  encoding = 'utf-8',
): ParsedWordList {
  const all = sampleOf(table);
  const head = findHead(table, all, options.header);
  const shown = all.slice(head.titles.length);
  const rows = shown.slice(head.header ? 1 : 0);
  const cards = rows.filter((row) => !isSectionTitle(row));
  const headings = table.headings ?? head.header?.cells ?? [];
  const columns = findColumns(table, cards, headings, options);
  const language = readHeading(headings[columns.word]?.trim() ?? '')?.language;
  const marker = findMarker(columnOf(cards, columns.word));
  const { entries, skipped, doubts } = readRows({ table, columns, marker }, head, rows);
  return {
    entries,
    skipped,
    layout: {
      encoding,
      separator: table.separator,
      header: !!head.header,
      wordColumn: columns.word,
      clueColumn: columns.clue,
    },
    doubts: [
      // A separator that only a title has splits no word.
      cards.some(({ cells }) => cells.length > 1) ? table.doubt : undefined,
      head.doubt,
      columns.doubt,
      columns.clue === null && table.kind !== 'records' ? suspectPlainList(cards) : undefined,
      ...doubts,
    ].filter((doubt) => doubt !== undefined),
    preview: shown.slice(0, PREVIEW_ROWS).map(({ cells }) => cells),
    ...(language && { language }),
  };
}
