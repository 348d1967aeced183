import type { HangmanWord } from '@games/core/hangman';

/** A word list as base64url, which survives chat apps and shows a pupil no answers. */
export function packWords(words: readonly HangmanWord[]): string {
  const json = JSON.stringify(words.map(({ word, clue }) => (clue ? [word, clue] : [word])));
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The words themselves are left for the game to check. */
export function unpackWords(packed: string): HangmanWord[] {
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    const rows = JSON.parse(new TextDecoder().decode(bytes)) as [string, string?][];
    return rows.map(([word, clue]) => ({ word, clue }));
  } catch {
    throw new Error('Its word list is damaged, and may have been cut short.');
  }
}
