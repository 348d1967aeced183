import { checkInteger, rejectValue } from './check.js';

/** Decides everything random in a game. `7` and `'7'` are the same seed. */
export type Seed = string | number;

/** A seeded generator. Its output is the same on every platform and in every release. */
export interface Random {
  /** A whole number from 0 up to but not including `limit`, evenly. `limit` is 1 to 2³². */
  below(limit: number): number;
  /** One of the items, evenly. There must be at least one. */
  pick<Item>(items: readonly Item[]): Item;
  /** A copy of the items in a random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
  /** Where the generator stands, from 0 to 2³² − 1. `resumeRandom` goes on from here. */
  readonly state: number;
}

const RANGE = 2 ** 32;
// Odd, so the counter visits all 2³² states before it repeats.
const STRIDE = 0x9e3779b9;

function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return (value ^ (value >>> 15)) >>> 0;
}

/** Starts a generator from a `seed` option. Throws `GameError` unless it is text, a number or left out. */
export function createRandom(seed: unknown = Math.random()): Random {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    rejectValue('seed', seed, 'text or a finite number');
  }
  const text = String(seed);
  let state = 0;
  for (let i = 0; i < text.length; i++) state = scramble(state + STRIDE + text.charCodeAt(i));
  return resumeRandom(state);
}

/** Goes on from a generator's `state`. A game keeps that number in its own state, so undo does not reroll. */
export function resumeRandom(state: number): Random {
  function below(limit: number): number {
    // Draws past the last whole multiple of `limit` would favour the small results.
    const fair = RANGE - (RANGE % checkInteger('limit', limit, 1, RANGE));
    let draw: number;
    do {
      state = (state + STRIDE) >>> 0;
      draw = scramble(state);
    } while (draw >= fair);
    return draw % limit;
  }

  return {
    below,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item,
    shuffle<Item>(items: readonly Item[]) {
      const shuffled = [...items];
      for (let i = shuffled.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [shuffled[i], shuffled[j]] = [shuffled[j] as Item, shuffled[i] as Item];
      }
      return shuffled;
    },
    get state() {
      return state;
    },
  };
}
