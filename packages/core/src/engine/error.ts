/** What kind of input a `GameError` rejects. */
export type GameErrorCode = 'invalid-option' | 'invalid-save' | 'too-large';

/** Thrown for a bad option, save or file. The message names the field, its value and what is allowed. */
export class GameError extends Error {
  override readonly name = 'GameError';
  /** What kind of input was rejected. */
  readonly code: GameErrorCode;

  /** Makes an error of the given kind. */
  constructor(code: GameErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
