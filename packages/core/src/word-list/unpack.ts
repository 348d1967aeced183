import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { GameError } from '../engine/error.js';
import { refuse } from './decode.js';
import { elementsAt, parseXml } from './xml.js';

/** A workbook that is safe to open, with what its reader does not tell. */
export interface Workbook {
  archive: Uint8Array;
  hiddenSheets: string[];
  /** Whether any cell may show a number otherwise than as it is kept. */
  hasFormats: boolean;
}

// The ids of the formats "General" and "Text".
const PLAIN_FORMATS = new Set(['0', '49']);
const MOST_UNPACKED = 50 * 1024 * 1024;
const MOST_CELLS = 5_000_000;
const MOST_PARTS = 2000;
// Deflate expands at most a thousandfold, so a step overshoots the limit by 4 MB at most.
const STEP = 4096;

function refuseLarge(cause: string): never {
  throw new GameError(
    'too-large',
    `This workbook ${cause}. Copy the words to a new one, or save them as CSV.`,
  );
}

/** The archive's XML. The sizes that an archive states may lie, so the bytes are counted as they come. */
function unpackXml(archive: Uint8Array): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  let count = 0;
  const unzip = new Unzip((part) => {
    count++;
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP) {
    unzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
    if (size > MOST_UNPACKED) refuseLarge('is over 50 MB when unpacked');
    if (count > MOST_PARTS) refuseLarge(`has over ${MOST_PARTS} parts`);
  }
  return new Map(Array.from(parts, ([name, chunks]) => [name, join(chunks)]));
}

function join(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}

/** The cells from A1 to a sheet's last row and column. The reader makes them all, even the empty. */
function countCells(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  let lastRow = 0;
  let rowsWithCells = 0;
  let columns = 0;
  for (const [, address = ''] of xml.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)) {
    // The namespace of relationships is declared as `xmlns:r`.
    if (address.startsWith('http:')) continue;
    const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (!digits) return Infinity;
    lastRow = Math.max(lastRow, Number(digits));
    // LibreOffice may give a height to the sheet's very last row, which has no cells.
    if (letters) rowsWithCells = lastRow;
    columns = Math.max(columns, columnNumber(letters));
  }
  return Math.max(lastRow, rowsWithCells * columns);
}

/**
 * Checks that a workbook is safe to open, and packs it again uncompressed. The reader then sees
 * only what was checked, and starts no worker, which a page's security policy might forbid.
 */
export function repackWorkbook(archive: Uint8Array): Workbook {
  const parts = unpackXml(archive);
  const index = parts.get('xl/workbook.xml');
  if (!index)
    refuse('This file is no .xlsx workbook: it may be a document, or another kind of spreadsheet.');
  const extents = Array.from(parts.values(), (part) => countCells(strFromU8(part)));
  if (extents.reduce((sum, cells) => sum + cells) > MOST_CELLS)
    refuseLarge('spans over 5 million cells');
  const styles = parts.get('xl/styles.xml');
  const formats = elementsAt(styles && parseXml(strFromU8(styles)), 'cellXfs', 'xf');
  return {
    archive: zipSync(Object.fromEntries(parts), { level: 0 }),
    hiddenSheets: elementsAt(parseXml(strFromU8(index)), 'sheets', 'sheet')
      .filter(({ attributes }) => (attributes.state ?? 'visible') !== 'visible')
      .map(({ attributes }) => attributes.name ?? ''),
    hasFormats: formats.some(({ attributes }) => !PLAIN_FORMATS.has(attributes.numFmtId ?? '0')),
  };
}
