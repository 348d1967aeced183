export { Hangman, type HangmanProps } from './hangman.js';
export type { HangmanResult } from './tally.js';
