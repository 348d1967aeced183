export type { HangmanResult } from '@games/core/hangman';
export type { HangmanProps } from './context.js';
export { Hangman } from './hangman.js';
