import { rejectValue } from './check.js';
import { isMatch } from './inside.js';

/** Throws `GameError` unless `match` is a match of the game with this `id`. */
export function checkMatchOf(id: string, match: unknown): void {
  const isOfGame = isMatch(match) && match.game.id === id;
  if (!isOfGame) rejectValue('match', match, `a match of ${id}, from createMatch or loadMatch`);
}
