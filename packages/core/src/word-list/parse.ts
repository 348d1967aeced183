import { checkSize, decode, isUnicode, toBytes } from './decode.js';
import { openText } from './open-text.js';
import { checkOptions, languageOf } from './options.js';
import { readTable } from './read-table.js';
import type { ParsedWordList, WordListOptions } from './types.js';

/**
 * Reads a word file of up to 20 MB: a typed list, CSV, JSON, or an export of Quizlet, Anki or KDE.
 * What `layout` does not set is guessed, but bytes must be Unicode or have their `encoding` set.
 * Throws `GameError` for a file that is too large or cannot be read.
 */
export function parseWordList(
  file: string | ArrayBuffer | ArrayBufferView,
  layout?: WordListOptions,
): ParsedWordList {
  const options = checkOptions(layout);
  const { text, encoding } = decode(file, options.encoding);
  return readTable(openText(text, options.separator), options, encoding);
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
 * Reads any word file, which may be a `File` or a `Blob`: all that `parseWordList` does, `.xlsx`
 * workbooks, and text in an old encoding. The code for those two is loaded only when one comes.
 * Rejects with `GameError` for a file that is too large or cannot be read.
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
  const options = checkOptions(layout);
  if (isZip(bytes)) return (await import('./workbook.js')).readWorkbook(bytes, options);
  if (options.encoding || options.detectEncoding === false || isUnicode(bytes)) {
    return parseWordList(bytes, options);
  }
  const { detectEncoding, doubtEncoding } = await import('./detect.js');
  const encoding = detectEncoding(bytes, languageOf(options.locale));
  const list = parseWordList(bytes, { ...options, encoding });
  return { ...list, doubts: [doubtEncoding(list.layout.encoding, list.entries), ...list.doubts] };
}
