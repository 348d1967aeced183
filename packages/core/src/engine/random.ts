import { chachaBlock } from './chacha.js';
import { checkInteger, rejectValue } from './check.js';

/** Decides everything random in a game. `7` and `'7'` are the same seed. */
export type Seed = string | number;

/** Where a generator stands: a number below 2³², or text if it began from a server's secret seed. */
export type RandomState = number | string;

/** A seeded generator. Its output is the same on every platform and in every release. */
export interface Random {
  /** A whole number from 0 up to but not including `limit`, evenly. `limit` is 1 to 2³². */
  below(limit: number): number;
  /** One of the items, evenly. There must be at least one. */
  pick<Item>(items: readonly Item[]): Item;
  /** A copy of the items in a random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
  /** Where the generator stands. `resumeRandom` goes on from here. */
  readonly state: RandomState;
}

const RANGE = 2 ** 32;
// Odd, so the counter visits all 2³² states before it repeats.
const STRIDE = 0x9e3779b9;
const SECRET = /^secret-[\da-f]{32}/;
// Neither is a unit of text, so no seed is read as the start of another, or as a draw.
const END_OF_SEED = 0x10000;
const NEXT_DRAW = 0x10001;

function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return (value ^ (value >>> 15)) >>> 0;
}

/** The 32 bits that an ordinary seed stands for. */
export function hashSeed(text: string): number {
  let state = 0;
  for (let i = 0; i < text.length; i++) state = scramble(state + STRIDE + text.charCodeAt(i));
  return state;
}

/** Four words of 32 bits, as a secret seed. */
export function writeSecret(key: readonly number[]): string {
  return `secret-${key.map((word) => word.toString(16).padStart(8, '0')).join('')}`;
}

function readSecret(text: string): number[] {
  return Array.from(text.match(/[\da-f]{8}/g) ?? [], (digits) => parseInt(digits, 16));
}

/** Each step is one-way, so the dice of an ended game say nothing of `secret:date` or `secret~1`. */
function deriveSecret(secret: string, rest: string): string {
  const codes = [...rest.split('').map((unit) => unit.charCodeAt(0)), END_OF_SEED];
  const absorb = (key: number[], code: number): number[] => chachaBlock(key, code).slice(0, 4);
  return writeSecret(codes.reduce(absorb, readSecret(secret)));
}

/**
 * Starts a generator from a `seed` option. It keeps 32 bits of the seed, or 128 of one that begins
 * with a `createSecretSeed()`. Throws `GameError` unless it is text, a number or left out.
 */
export function createRandom(seed: unknown = Math.random()): Random {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    rejectValue('seed', seed, 'text or a finite number');
  }
  const text = String(seed);
  const [secret] = SECRET.exec(text) ?? [];
  return resumeRandom(secret ? deriveSecret(secret, text.slice(secret.length)) : hashSeed(text));
}

/** Returns `value` if it is a generator's `state`, or throws `GameError`. */
export function checkRandomState(field: string, value: unknown): RandomState {
  const isSecret = typeof value === 'string' && SECRET.exec(value)?.[0] === value;
  return isSecret ? value : checkInteger(field, value, 0, RANGE - 1);
}

/** A draw of 32 bits, and the state after it. */
function advance(state: RandomState): [draw: number, state: RandomState] {
  if (typeof state === 'number') return [scramble((state + STRIDE) >>> 0), (state + STRIDE) >>> 0];
  const block = chachaBlock(readSecret(state), NEXT_DRAW);
  return [block[4] as number, writeSecret(block.slice(0, 4))];
}

/** Goes on from a generator's `state`. A game keeps that in its own state, so undo does not reroll. */
export function resumeRandom(state: RandomState): Random {
  function below(limit: number): number {
    // Draws past the last whole multiple of `limit` would favour the small results.
    const fair = RANGE - (RANGE % checkInteger('limit', limit, 1, RANGE));
    let draw: number;
    do [draw, state] = advance(state);
    while (draw >= fair);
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
