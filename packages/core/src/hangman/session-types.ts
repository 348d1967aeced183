import type { LocalSession } from '../session/types.js';
import type { hangman } from './rules.js';
import type { HangmanEvent, HangmanSetup } from './types.js';

/** How one word of a list went. */
export interface HangmanResult {
  /** The secret. */
  word: string;
  /** Whether it was found. */
  won: boolean;
  /** How many guesses were incorrect. */
  misses: number;
  /** How many letters were given as hints. */
  hints: number;
  /** The incorrect letters, in order. A result stored by the first release has none. */
  wrong?: readonly string[] | undefined;
  /** The time that it took. A result stored by the first release has none. */
  elapsedMs?: number | undefined;
}

/** What Hangman's parts need besides the view. */
export interface HangmanRun extends Pick<HangmanSetup, 'defaultWords' | 'listLength'> {
  /** The word's place in its list, from 1. A fixed, daily or two-player word has none. */
  readonly place?: number;
  /** Whether the last word of the list has ended. */
  readonly isListEnded: boolean;
  /** Whether a friend typed this word. It is not scored, and `next` goes back to the list. */
  readonly isTwoPlayers: boolean;
  /** How many of the list's words were found. */
  readonly wins: number;
  /** How many were found in a row. */
  readonly streak: number;
  /** The words played in this pass through the list. */
  readonly results: readonly HangmanResult[];
  /** What came of each guess at this word. */
  readonly guesses: readonly HangmanEvent[];
}

/** Follows the `end` of the last word of a list. */
export interface HangmanListEnd {
  /** The kind of event. */
  readonly type: 'list-end';
  /** How each word went. */
  readonly results: readonly HangmanResult[];
}

/** A run of Hangman. A `hint` guesses its letter, and a `deal` with a `word` is a two-player game. */
export type HangmanSession = LocalSession<typeof hangman, HangmanRun, never, HangmanListEnd>;
