import { chardet } from 'jschardet';
import { quote } from '../engine/check.js';
import type { WordListEntry } from './types.js';

const WORDS_SHOWN = 3;

/** What spreadsheets and editors save, by the detector's name and then by the decoder's. */
const ENCODINGS = new Map([
  ['cp1252', 'windows-1252'],
  ['cp1250', 'windows-1250'],
  ['cp1251', 'windows-1251'],
  ['cp1253', 'windows-1253'],
  ['cp1254', 'windows-1254'],
  ['cp1255', 'windows-1255'],
  ['cp1256', 'windows-1256'],
  ['cp1257', 'windows-1257'],
  ['cp874', 'windows-874'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
  ['gb18030', 'gb18030'],
  ['big5hkscs', 'big5'],
  ['mac-roman', 'macintosh'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
]);

/** The likeliest encoding of bytes that are not Unicode. A file that is not text has none. */
export function detectEncoding(bytes: Uint8Array, language: string): string | undefined {
  const readings = chardet.detectAll(bytes, {
    includeEncodings: [...ENCODINGS.keys()],
    compatNames: false,
    ignoreThreshold: true,
    // By default it reads only the start, where a long list may have no accent.
    maxBytes: bytes.length,
  });
  const likeliest = readings.find((reading) => reading.language === language) ?? readings[0];
  return ENCODINGS.get(likeliest?.encoding ?? '');
}

/** Asks whoever chose the file to check a guess, by the first words that it could have spoilt. */
export function doubtEncoding(encoding: string, entries: WordListEntry[]): string {
  const texts = entries.flatMap(({ word, clue = '' }) => [word, clue]);
  const accented = texts.filter((text) => /\P{ASCII}/u.test(text));
  const shown = accented.length ? accented.slice(0, WORDS_SHOWN) : [texts[0] ?? ''];
  return `The file is not in UTF-8, and was read as ${encoding}. That gives ${shown.map((text) => quote(text)).join(', ')}. If the letters are wrong, set the language or the encoding.`;
}
