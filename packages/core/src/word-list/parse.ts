import { checkSize, decode, toBytes } from './decode.js';
import { openText } from './open-text.js';
import { checkOptions } from './options.js';
import { readTable } from './read-table.js';
import type { ParsedWordList, WordListOptions } from './types.js';

/**
 * Reads a word file of up to 20 MB: a typed list, CSV, JSON, or an export of Quizlet, Anki or KDE.
 * What `layout` does not set is guessed. Throws `GameError` for a file that is too large or is not text.
 */
export function parseWordList(
  file: string | ArrayBuffer | ArrayBufferView,
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- `map` passes an index, which no layout is
  layout?: WordListOptions,
): ParsedWordList;
/** Reads a word file, and guesses its whole layout. This form suits `files.map(parseWordList)`. */
export function parseWordList(file: string | ArrayBuffer | ArrayBufferView): ParsedWordList;
export function parseWordList(file: unknown, layout?: unknown): ParsedWordList {
  const options = checkOptions(layout);
  const { text, encoding, doubt } = decode(file, options);
  const list = readTable(openText(text, options.separator), options, encoding);
  return doubt ? { ...list, doubts: [doubt, ...list.doubts] } : list;
}

type Input = Parameters<typeof readWordList>[0];

function isBlob(file: Input): file is Extract<Input, { size: number }> {
  // A file from another frame fails `instanceof`.
  return typeof (file as { arrayBuffer?: unknown } | null)?.arrayBuffer === 'function';
}

function isZip([first, second, third]: Uint8Array): boolean {
  return first === 0x50 && second === 0x4b && third === 3;
}

/**
 * Reads any word file, which may be a `File` or a `Blob`: all that `parseWordList` does, and `.xlsx` workbooks, whose reader is loaded
 * only when one comes. Rejects with `GameError` for a file that is too large or cannot be read.
 */
export async function readWordList(
  file:
    | string
    | ArrayBuffer
    | ArrayBufferView
    | { readonly size: number; arrayBuffer(): Promise<ArrayBuffer> },
  layout?: WordListOptions,
): Promise<ParsedWordList> {
  if (typeof file === 'string') return parseWordList(file, layout);
  if (isBlob(file)) checkSize(file.size, 'bytes');
  const bytes = toBytes(isBlob(file) ? await file.arrayBuffer() : file);
  if (!isZip(bytes)) return parseWordList(bytes, layout);
  const options = checkOptions(layout);
  const { readWorkbook } = await import('./workbook.js');
  return readWorkbook(bytes, options);
}
