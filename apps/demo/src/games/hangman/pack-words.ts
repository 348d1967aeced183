import type { HangmanWord } from '@games/core/hangman';
import { fromBase64Url, toBase64Url } from '../../site/base64url.js';

/** A word list as base64url, which survives chat apps and shows a pupil no answers. */
export function packWords(words: readonly HangmanWord[]): string {
  const json = JSON.stringify(words.map(({ word, clue }) => (clue ? [word, clue] : [word])));
  return toBase64Url(new TextEncoder().encode(json));
}

/** The words themselves are left for the game to check. */
export function unpackWords(packed: string): HangmanWord[] {
  try {
    const rows = JSON.parse(new TextDecoder().decode(fromBase64Url(packed))) as [string, string?][];
    return rows.map(([word, clue]) => ({ word, clue }));
  } catch {
    throw new Error('Its word list is damaged, and may have been cut short.');
  }
}
