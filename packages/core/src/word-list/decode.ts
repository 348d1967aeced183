import { rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { decodeAs } from './encodings.js';
import { guessEncoding } from './guess-encoding.js';
import { languageOf } from './options.js';
import type { WordListOptions } from './types.js';

/** A file's text, and how it was found. */
export interface Decoded {
  text: string;
  encoding: string;
  doubt?: string;
}

const MAX_SIZE = 20 * 1024 * 1024;
// How PDF, rich text and web pages begin, and the control characters that only binary files hold.
const DOCUMENT = /^(%PDF-|\{\\rtf|\s*<(!doctype html|html)[\s>])/i;
// eslint-disable-next-line no-control-regex -- finding them is the point
const BINARY = /[\0-\x08\x0e-\x19]/;

/** How many characters of `text` a global pattern matches. */
function coverage(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

export function refuse(cause: string): never {
  throw new GameError('invalid-option', `${cause} Save it as CSV, in UTF-8, and try again.`);
}

export function checkSize(size: number, unit: string): void {
  if (size > MAX_SIZE) {
    throw new GameError('too-large', `A word file may be 20 MB, but has ${size} ${unit}.`);
  }
}

export function toBytes(file: unknown): Uint8Array {
  // A buffer from another frame fails `instanceof`.
  const isBuffer = Object.prototype.toString.call(file) === '[object ArrayBuffer]';
  const view = isBuffer ? new Uint8Array(file as ArrayBuffer) : file;
  if (!ArrayBuffer.isView(view)) rejectValue('A word file', file, 'text or bytes');
  checkSize(view.byteLength, 'bytes');
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

function findUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, the zero halves of line breaks and Latin letters tell.
  const head = bytes.subarray(0, 4096);
  const lineFeeds = head.filter((byte) => byte === 0x0a).length;
  return ['utf-16le', 'utf-16be'].find((encoding) => {
    const text = decodeAs(encoding, head);
    return coverage(text, /\n/g) * 2 > lineFeeds || coverage(text, /[ -~]/g) * 2 > text.length;
  });
}

function decodeBytes(bytes: Uint8Array, { encoding, locale }: WordListOptions): Decoded {
  const known = encoding ?? findUtf16(bytes);
  const text = decodeAs(known ?? 'utf-8', bytes);
  const unicode = { text, encoding: known ?? 'utf-8' };
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb;
  if (known || hasMark || !text.includes('\ufffd') || BINARY.test(text)) return unicode;

  const guess = guessEncoding(bytes, languageOf(locale));
  // A few damaged bytes do not put a UTF-8 file in another encoding; only their rows are lost.
  // But East Asian letters often pass for UTF-8 by chance.
  const isMostlyUnicode = coverage(text, /[\x80-\ufffc]+/g) >= coverage(text, /\ufffd+/g);
  if (isMostlyUnicode && (guess.isLatin || guess.fit < 1)) return unicode;

  const old = decodeAs(guess.encoding, bytes);
  // Cyrillic, Greek, Hebrew and Arabic use the same bytes, so a wrong guess would spoil every letter.
  const isOtherAlphabet =
    !guess.isLatin && old.length === bytes.length && /\p{L}{4}/u.test(guess.words.join(' '));
  if (isOtherAlphabet && !locale) {
    refuse(
      `This file is not in UTF-8. It may be in ${guess.encoding}, but no language or encoding is set.`,
    );
  }
  return { text: old, encoding: guess.encoding, doubt: guess.doubt };
}

/** The text of a file, with `\n` for each line break. Throws `GameError` unless it is text. */
export function decode(file: unknown, options: WordListOptions): Decoded {
  if (typeof file === 'string') checkSize(file.length, 'characters');
  const decoded =
    typeof file === 'string'
      ? { text: file, encoding: 'utf-8' }
      : decodeBytes(toBytes(file), options);
  const { text } = decoded;
  if (DOCUMENT.test(text) || BINARY.test(text)) {
    refuse(
      'This file is not plain text: it may be damaged, a document, or a spreadsheet that cannot be read here.',
    );
  }
  // DOS ends a file with Ctrl+Z, and Word's soft line break is a vertical tab.
  const body = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  const lines = body.replace(/^\ufeff+/, '').replace(/\r\r?\n|[\r\v\f\x85\u2028\u2029]/g, '\n');
  return { ...decoded, text: lines };
}
