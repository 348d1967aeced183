import type { HangmanWord } from '@games/core/hangman';

export function withClues(clues: Record<string, string>): HangmanWord[] {
  return Object.entries(clues).map(([word, clue]) => ({ word, clue }));
}
