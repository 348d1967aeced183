import type { HangmanWord } from '@games/core/hangman';

// Words and clues that hold nothing which a reader of files might take for layout or markup.
const PLAIN_WORD = /^\p{L}[\p{L}\p{M}'’-]*(?: [\p{L}\p{M}'’-]+)*(?<!-)$/u;
const PLAIN_CLUE = /^[^\p{C}\p{Zl}\p{Zp}|"\ufffd]*$/u;

function writeCell(text: string): string {
  return /["|\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A list as lines that a person can edit. The header leaves the reader nothing to guess. */
export function writeLines(words: readonly HangmanWord[]): string {
  const lines = words.map(({ word, clue = '' }) =>
    `${writeCell(word)} | ${writeCell(clue)}`.trim(),
  );
  return ['word | clue', ...lines].join('\n');
}

/** A list as text that `parseWordList` reads back exactly: lines where they will do, or else JSON. */
export function writeWords(words: readonly HangmanWord[]): string {
  const isPlain = words.every(
    ({ word, clue = '' }) => PLAIN_WORD.test(word) && PLAIN_CLUE.test(clue) && word !== 'word',
  );
  if (isPlain) return `sep=|\n${writeLines(words)}`;
  const items = words.map(({ word, clue }) => JSON.stringify(clue ? { word, clue } : word));
  // JSON leaves these line breaks as they are, and a reader of files would not.
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `[${items.join(',\n')}]`.replace(/[\x85\u2028\u2029]/g, escape);
}
