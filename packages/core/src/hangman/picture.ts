import type { Match } from '../engine/match-types.js';
import type { hangman } from './rules.js';

/** The hits and misses in order, which tell a friend how it went and give no letter away. */
export function hangmanPicture({ history }: Match<typeof hangman>): string {
  return history.map(({ events }) => (events[0]?.type === 'hit' ? '●' : '○')).join('');
}
