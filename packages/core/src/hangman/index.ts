export { hangmanLabels } from './labels.js';
export { hangman } from './rules.js';
export { describeHangmanEvent, describeHangmanIntro } from './sentences.js';
export type {
  HangmanEvent,
  HangmanKey,
  HangmanOptions,
  HangmanSetup,
  HangmanTile,
  HangmanView,
  HangmanWord,
} from './types.js';
export { createHangmanSession } from './session.js';
export type { HangmanListEnd, HangmanResult, HangmanRun, HangmanSession } from './session-types.js';
