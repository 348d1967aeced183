import { rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';

const MAX_SIZE = 20 * 1024 * 1024;
// How PDF, rich text and web pages begin, and the control characters that only binary files hold.
const DOCUMENT = /^(%PDF-|\{\\rtf|\s*<(!doctype html|html)[\s>])/i;
// eslint-disable-next-line no-control-regex -- finding them is the point
const BINARY = /[\0-\x08\x0e-\x19]/;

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

const BYTE_ORDER_MARKS = Object.entries({
  'utf-8': [0xef, 0xbb, 0xbf],
  'utf-16le': [0xff, 0xfe],
  'utf-16be': [0xfe, 0xff],
});

function markedEncoding(bytes: Uint8Array): string | undefined {
  return BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => byte === bytes[at]))?.[0];
}

/** Whether bytes have a byte order mark, or are text in UTF-8. */
export function isUnicode(bytes: Uint8Array): boolean {
  if (markedEncoding(bytes)) return true;
  try {
    return !new TextDecoder('utf-8', { fatal: true }).decode(bytes).includes('\0');
  } catch {
    return false;
  }
}

/** A file's text, with `\n` for each line break. Throws `GameError` unless it is text. */
export function decode(file: unknown, given?: string): { text: string; encoding: string } {
  if (typeof file === 'string') {
    checkSize(file.length, 'characters');
    return { text: tidyLines(file), encoding: 'utf-8' };
  }
  const bytes = toBytes(file);
  const encoding = markedEncoding(bytes) ?? given ?? 'utf-8';
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1.
  const stream = encoding === 'windows-1252';
  const text = tidyLines(new TextDecoder(encoding).decode(bytes, { stream }));
  if (!given && !isUnicode(bytes)) {
    refuse('This file is not in Unicode, and no encoding, such as "windows-1252", is set.');
  }
  return { text, encoding };
}

function tidyLines(text: string): string {
  if (DOCUMENT.test(text) || BINARY.test(text)) {
    refuse(
      'This file is not plain text: it may be damaged, a document, or a spreadsheet that cannot be read here.',
    );
  }
  // DOS ends a file with Ctrl+Z, and Word's soft line break is a vertical tab.
  const body = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return body.replace(/^\ufeff+/, '').replace(/\r\r?\n|[\r\v\f\x85\u2028\u2029]/g, '\n');
}
