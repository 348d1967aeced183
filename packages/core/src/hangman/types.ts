import type { SeedOptions } from '../engine/game.js';

/** A word or phrase to guess, with its clue. */
export interface HangmanWord {
  /** Up to 200 characters, with at least one letter. */
  word: string;
  /** Shown from the start. */
  clue?: string | undefined;
}

/** The options of Hangman. */
export interface HangmanOptions extends SeedOptions {
  /** The secret itself. It is played in place of a word from `words`. */
  word?: string | undefined;
  /** The list to draw the secret from. A repeated word counts once. */
  words?: readonly (string | HangmanWord)[] | undefined;
  /** Names the list, so that a session's play goes on through any edit of it. */
  listId?: string | undefined;
  /** Which word of the seed's shuffle to play, from 0. Past the end, a fresh shuffle follows. */
  round?: number | undefined;
  /** Letters already guessed, in order. */
  guessed?: string | readonly string[] | undefined;
  /** The incorrect guess that loses, from 1 to 26. The default is 6. */
  maxMisses?: number | undefined;
  /** The language of the words, which decides the alphabet and letter case. The default is `'en'`. */
  locale?: string | undefined;
  /** Whether `e` finds `é` (`'fold'`, the default) or each is a guess of its own (`'strict'`). */
  accents?: 'fold' | 'strict' | undefined;
}

/** One settled game of Hangman. It holds the secret. */
export interface HangmanSetup {
  /** The secret. */
  readonly word: string;
  /** The secret's clue, if it has one. */
  readonly clue?: string;
  /** The keyboard, in order. */
  readonly keys: readonly string[];
  /** The letters guessed before the first move. */
  readonly guessed: readonly string[];
  /** The incorrect guess that loses. */
  readonly maxMisses: number;
  /** The language of the secret. */
  readonly locale: string;
  /** Whether an accented letter with no key is found by its plain letter. */
  readonly accents: 'fold' | 'strict';
  /** How many different words the secret was drawn from. */
  readonly listLength: number;
  /** Whether all of those are among the default names. */
  readonly defaultWords: boolean;
}

/** One character of the secret, as a player sees it. */
export interface HangmanTile {
  /** `'given'` is no letter, and shows from the start. `'missed'` was revealed by a loss. */
  readonly kind: 'hidden' | 'found' | 'missed' | 'given';
  /** The character as the secret has it; empty while hidden. */
  readonly text: string;
}

/** One key of the keyboard. */
export interface HangmanKey {
  /** The letter, in lower case. It is the move that the key plays. */
  readonly letter: string;
  /** What came of guessing it. */
  readonly state: 'unused' | 'hit' | 'miss';
}

/** What a player of Hangman may see. */
export interface HangmanView {
  /** Whether the game goes on, or how it ended. */
  readonly status: 'playing' | 'won' | 'lost';
  /** The secret with `?` for each letter not found. */
  readonly disguised: string;
  /** The secret, one character at a time. */
  readonly tiles: readonly HangmanTile[];
  /** How many letters were guessed. */
  readonly guesses: number;
  /** How many guesses were incorrect. */
  readonly misses: number;
  /** The game is lost when this reaches 0. */
  readonly missesLeft: number;
  /** The incorrect guess that loses. */
  readonly maxMisses: number;
  /** The keyboard: the word's alphabet in order, or in a large script its signs among decoys. */
  readonly letters: readonly HangmanKey[];
  /** The language of the secret. */
  readonly locale: string;
  /** The secret's clue, if it has one. */
  readonly clue?: string;
  /** The secret, once the game has ended. */
  readonly secret?: string;
}

/** What came of a guess. */
export interface HangmanEvent {
  /** Whether the secret has the letter. */
  readonly type: 'hit' | 'miss';
  /** The letter as its key has it, however it was typed. */
  readonly letter: string;
  /** How many tiles it revealed. */
  readonly count: number;
  /** The incorrect guesses left after it. */
  readonly missesLeft: number;
}
