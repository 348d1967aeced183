import { isRecord, rejectValue } from './check.js';

/** Throws `GameError` unless `match` is a match of the game with this `id`. */
export function checkMatchOf(id: string, match: unknown): void {
  const isOfGame = isRecord(match) && isRecord(match.game) && match.game.id === id;
  if (!isOfGame) rejectValue('match', match, `a match of ${id}, from createMatch or loadMatch`);
}
