import { createSpeller } from '../parser/spelling.js';

export const MOST_PROBLEMS = 100;

/** Something wrong with a story. */
export interface StoryProblem {
  /** Where it is, such as `things.key.at` or `map.rows[0][2]`. The story as a whole is `''`. */
  readonly path: string;
  /** The line of a mistake in the JSON itself, from 1. */
  readonly line?: number;
  /** What is wrong, in a sentence for the writer. */
  readonly message: string;
}

/** A problem, if `isWrong`. It is a list so that problems can be spread together. */
export const problemIf = (isWrong: unknown, path: string, message: string): StoryProblem[] =>
  isWrong ? [{ path, message }] : [];

export const pathOf = (keys: readonly unknown[]): string =>
  keys
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 60)}`))
    .join('')
    .replace(/^\./, '');

/** The one of `known` that a word is likeliest to be a slip for. */
export function slipFor(word: string, known: readonly string[]): string | undefined {
  const folded = known.map((one) => one.toLowerCase());
  const typed = word.toLowerCase();
  return known[
    folded.indexOf(folded.includes(typed) ? typed : (createSpeller(folded)(typed)[0]?.word ?? ''))
  ];
}

export const didYouMean = (word: string | undefined): string =>
  word ? ` Did you mean "${word}"?` : '';
