import { checkChoice, checkInteger, checkList, checkText } from '@games/core/engine';
import type { hangman, HangmanOptions } from '@games/core/hangman';
import type { SessionState } from '../kit/spec.js';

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
}

/** The score across a list's words. */
export interface Tally {
  wins: number;
  streak: number;
  /** The words played in this pass through the list. */
  results: HangmanResult[];
  /** The guesses at the word that a two-player game interrupted. */
  setAside?: string[];
}

type State = SessionState<typeof hangman, Tally>;

/** The word's place in its list, from 1. A fixed or two-player word has none, and is not scored. */
export function placeInList({ options, match, isHosted }: State): number | undefined {
  if (isHosted || options.word !== undefined) return undefined;
  return ((options.round ?? 0) % match.setup.listLength) + 1;
}

export function isListEnded(state: State): boolean {
  return state.view.status !== 'playing' && placeInList(state) === state.match.setup.listLength;
}

/** A two-player word is an interlude, after which the list goes on where it was. */
export function nextWord(options: HangmanOptions, { setAside }: Tally): HangmanOptions {
  if (options.word !== undefined) return { ...options, word: undefined, guessed: setAside };
  return { ...options, guessed: undefined, round: (options.round ?? 0) + 1 };
}

export function readTally(stored: unknown = { wins: 0, streak: 0, results: [] }): Tally {
  const tally = stored as Tally;
  for (const count of [tally.wins, tally.streak]) checkInteger('count', count, 0, Infinity);
  for (const result of checkList('results', tally.results, 0) as HangmanResult[]) {
    checkText('word', result.word, 1, Infinity);
    checkChoice('won', result.won, [true, false]);
  }
  for (const letter of tally.setAside ?? []) checkText('letter', letter, 1, Infinity);
  return tally;
}

export function updateTally(state: State): Tally {
  const { memo, last, view, aids } = state;
  const place = placeInList(state);
  if (last.type === 'deal' && place === 1) return { ...memo, results: [] };
  if (last.type !== 'play' || !place || view.secret === undefined) return memo;
  const won = view.status === 'won';
  return {
    wins: memo.wins + Number(won),
    streak: won ? memo.streak + 1 : 0,
    results: [...memo.results, { word: view.secret, won, misses: view.misses, hints: aids.hints }],
  };
}
