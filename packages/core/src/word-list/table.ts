/** A row that is not empty. */
export interface Row {
  /** The line of the file on which it starts. */
  line: number;
  cells: string[];
  /** What was typed between each cell and the next, where that varies. */
  joints?: string[];
  /** Whether an empty row comes right before it. */
  followsGap?: boolean;
  hasOpenQuote?: boolean;
}

/** A file of any format, as rows of cells. */
export interface Table {
  /** Hands over the rows one at a time, so that a large file is never held as cells. */
  forEachRow: (visit: (row: Row) => void) => void;
  separator: string;
  /** Typed lines may slip, and a sheet may have a title or numbering. Records hold only words. */
  kind: 'lines' | 'sheet' | 'records';
  /** The names of the columns, where the format gives them apart from the rows. */
  headings?: string[];
  /** The lines above the rows that hold settings. */
  settingLines?: number[];
  /** The columns that hold a program's own records, such as Anki's tags. */
  ignoredColumns?: number[];
  isAnki?: boolean;
  hasHtml?: boolean;
  /** Why the separator may be wrong. */
  doubt?: string;
}

export const MOST_COLUMNS = 256;
const SAMPLE_ROWS = 500;
// Enough of a cell to tell what it is.
const SAMPLE_LENGTH = 300;

export function isFilled(cell: string | undefined): cell is string {
  return !!cell?.trim();
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(isFilled);
}

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** The share of the items that pass a test, from 0 to 1. */
export function shareOf<Item>(items: Item[], test: (item: Item, index: number) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

export function meanOf<Item>(items: Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0) / (items.length || 1);
}

export function columnOf(rows: Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter(isFilled);
}

/** Numbers rows from 1, and leaves out the empty ones. */
export function rowsOf(grid: string[][]): Table['forEachRow'] {
  return (visit) => {
    let followsGap = false;
    for (const [index, cells] of grid.entries()) {
      const isEmpty = !cells.some(isFilled);
      if (!isEmpty) visit({ line: index + 1, cells: cells.slice(0, MOST_COLUMNS), followsGap });
      followsGap = isEmpty;
    }
  };
}

/** Every row of a short table. Of a long one, the first rows and others spread evenly to its end. */
export function sampleOf(table: Table): Row[] {
  const top: Row[] = [];
  let spread: Row[] = [];
  let stride = 1;
  let passed = 0;
  table.forEachRow((row) => {
    if (top.length < SAMPLE_ROWS) top.push(row);
    else if (passed++ % stride === 0) spread.push(row);
    if (spread.length < SAMPLE_ROWS * 2) return;
    spread = spread.filter((_, index) => index % 2 === 0);
    stride *= 2;
  });
  const clip = (cell: string): string => cell.trim().slice(0, SAMPLE_LENGTH);
  return [...top, ...spread].map((row) => ({ ...row, cells: row.cells.map(clip) }));
}
