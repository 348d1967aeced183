export type { Controls, GameProps, Stats } from './kit/props.js';
export { useGame } from './kit/use-game.js';
export { Hangman, type HangmanProps, type HangmanResult } from './hangman/index.js';
