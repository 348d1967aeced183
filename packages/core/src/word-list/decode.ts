import { rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';

const MAX_SIZE = 20 * 1024 * 1024;
// How workbooks, PDF and rich text begin, and the control characters that only binary files hold.
const DOCUMENT = /^(%PDF-|\{\\rtf|\s*<(\?xml|!doctype html|html)[\s>])/i;
// eslint-disable-next-line no-control-regex -- finding them is the point
const BINARY = /[\0-\x08\x0e-\x19]/;
// Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, which lacks them.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** How many characters of `text` a global pattern matches. */
function coverage(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

function refuse(cause: string): never {
  throw new GameError('invalid-option', `${cause} Save it as CSV, in UTF-8, and try again.`);
}

function checkSize(size: number, unit: string): void {
  if (size > MAX_SIZE) {
    throw new GameError('too-large', `A word file may be 20 MB, but has ${size} ${unit}.`);
  }
}

function findUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, the zero halves of line breaks and Latin letters tell.
  const head = bytes.subarray(0, 4096);
  const lineFeeds = head.filter((byte) => byte === 0x0a).length;
  return ['utf-16le', 'utf-16be'].find((encoding) => {
    const text = new TextDecoder(encoding).decode(head);
    return coverage(text, /\n/g) * 2 > lineFeeds || coverage(text, /[ -~]/g) * 2 > text.length;
  });
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = findUtf16(bytes);
  const text = new TextDecoder(utf16).decode(bytes);
  if (utf16 || !text.includes('\ufffd') || BINARY.test(text)) return text;
  // A few damaged bytes do not make a UTF-8 file Windows-1252; only their rows are lost.
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb;
  if (hasMark || coverage(text, /[\x80-\ufffc]+/g) >= coverage(text, /\ufffd+/g)) return text;

  const western = new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  // Western words have an accent here and there. Whole words of them are another script, misread.
  if (coverage(western, /[¡-ÿ]{4}/g) * 2 > coverage(western, /[¡-ÿ]+/g)) {
    refuse('This file is not in UTF-8, UTF-16 or Windows-1252.');
  }
  return western;
}

function toText(file: unknown): string {
  if (typeof file === 'string') {
    checkSize(file.length, 'characters');
    return file;
  }
  // A buffer from another frame fails `instanceof`.
  const isBuffer = Object.prototype.toString.call(file) === '[object ArrayBuffer]';
  const view = isBuffer ? new Uint8Array(file as ArrayBuffer) : file;
  if (!ArrayBuffer.isView(view)) rejectValue('A word file', file, 'text or bytes');
  checkSize(view.byteLength, 'bytes');
  return decodeBytes(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
}

/** The text of a file, with `\n` for each line break. Throws `GameError` unless it is text. */
export function decode(file: unknown): string {
  const text = toText(file);
  if (DOCUMENT.test(text) || BINARY.test(text)) {
    refuse(
      'This file is not plain text: it may be a spreadsheet, such as an .xlsx, or a document.',
    );
  }
  // DOS ends a file with Ctrl+Z.
  const body = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return body.replace(/^\ufeff+/, '').replace(/\r\r?\n|[\r\x85\u2028\u2029]/g, '\n');
}
