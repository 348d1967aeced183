import type { Seats } from '../engine/seats.js';
import type { HangmanOptions, HangmanView } from './types.js';

const GUESSER = 0;
const SETTER = 1;

/** In a room, one friend sets a word for the other, and wins if it is not found. */
export const seats: Seats<HangmanOptions, unknown, unknown, string, HangmanView> = {
  count: 2,
  turn: () => GUESSER,
  result({ status, misses }, seat) {
    if (status === 'playing') return undefined;
    return { won: seat === (status === 'won' ? GUESSER : SETTER), score: misses };
  },
  setter: {
    seat: SETTER,
    command: 'word',
    // With no word at all, the session would draw one from its list.
    options: ({ word }) => ({ word: typeof word === 'string' ? word : '' }),
    // The list is not in play, and that a friend's word is a default name would all but give it away.
    mask: { isTwoPlayers: true, place: undefined, defaultWords: false },
  },
};
