/** Something wrong with a story. */
export interface StoryProblem {
  /** Where it is, such as `things.key.at` or `map.rows[0][2]`. The story as a whole is `''`. */
  readonly path: string;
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
