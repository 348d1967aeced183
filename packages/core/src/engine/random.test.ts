import { createCipheriv } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { checkRandomState, createRandom, resumeRandom } from '@games/core/engine';
import { createSecretSeed } from '@games/core/remote';
import { expectGameError } from '../../test/game-contract.js';
import { chachaBlock } from './chacha.js';

const draws = (random, limit, length = 4) => Array.from({ length }, () => random.below(limit));

/** Expects `kinds` different samples, each about as common as the others. */
function expectEven(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const even = samples.length / kinds;
  for (const count of counts.values()) {
    expect(Math.abs(count - even)).toBeLessThan(4 * Math.sqrt(even));
  }
}

describe('the generator', () => {
  // Every seeded game stands on these values, so they may never change.
  it.each([
    [0, [1061300251, 1609366535, 2820283571]],
    [7, [932314642, 2682033347, 2345312226]],
    [-1.5, [1916315247, 4205776340, 1740611519]],
    ['', [1684164658, 3653269916, 2939563536]],
    ['2026-12-25', [400533187, 541808466, 1553215979]],
    ['雪🤖', [2984903806, 3962048494, 177528413]],
  ])('draws fixed numbers for the seed %j', (seed, expected) => {
    expect(draws(createRandom(seed), 2 ** 32, 3)).toEqual(expected);
  });

  it('picks, shuffles and redraws in a fixed way', () => {
    const random = createRandom('pinned');
    expect(random.shuffle([...'abcdefgh']).join('')).toBe('dgbhcaef');
    expect(random.pick([...'abcdefgh'])).toBe('c');
    expect(draws(random, 2 ** 31 + 1)).toEqual([1862103484, 1881105257, 457470067, 1935272822]);
    expect(random.state).toBe(1490868522);
  });

  it('takes a number and its text as one seed, and no seed as a random one', () => {
    expect(createRandom(7).state).toBe(createRandom('7').state);
    expect(new Set([1, 2, 3].map(() => createRandom().state)).size).toBeGreaterThan(1);
  });

  it('goes on from its state', () => {
    const random = createRandom(1);
    draws(random, 6);
    const resumed = resumeRandom(random.state);
    expect(draws(resumed, 1e9)).toEqual(draws(random, 1e9));
  });

  it.each([1, 2, 3, 10, 25])('draws evenly below %i', (limit) => {
    const samples = draws(createRandom(1), limit, 20_000);
    expectEven(samples, limit);
    expect(Math.max(...samples)).toBe(limit - 1);
  });

  it('does not favour small numbers under a huge limit', () => {
    const thirds = draws(createRandom(1), 3 * 2 ** 30, 9000).map((draw) => draw >>> 30);
    expectEven(thirds, 3);
  });

  it('draws pairs evenly, within one seed and across neighbouring seeds', () => {
    const random = createRandom(1);
    const over = (sample) => Array.from({ length: 20_000 }, (_, index) => sample(index));
    const first = (seed) => createRandom(seed).below(6);
    expectEven(
      over(() => draws(random, 6, 2).join()),
      36,
    );
    expectEven(
      over((index) => [first(2 * index), first(2 * index + 1)].join()),
      36,
    );
  });

  it('shuffles a copy, evenly', () => {
    const random = createRandom(1);
    const items = Object.freeze([...'abcd']);
    expectEven(
      Array.from({ length: 24_000 }, () => random.shuffle(items).join()),
      24,
    );
    expect(random.shuffle([])).toEqual([]);
  });

  it.each([[NaN], [Infinity], [null], [true], [{}], [7n]])('rejects the seed %s', (seed) => {
    expectGameError(() => createRandom(seed), 'invalid-option', 'seed must be text or a finite');
  });

  it.each([0, -1, 2.5, NaN, 2 ** 32 + 1])('rejects the limit %s', (limit) => {
    expectGameError(() => createRandom(1).below(limit), 'invalid-option', 'limit');
  });
});

describe('a secret seed', () => {
  const SECRET = 'secret-000102030405060708090a0b0c0d0e0f';

  it('stands on ChaCha20, as Node has it', () => {
    const key = [1, 0xffffffff, 0x80000000, 77];
    const bytes = (words) => new Uint8Array(Uint32Array.from(words).buffer);
    const cipher = createCipheriv('chacha20', bytes([...key, ...key]), bytes([9, 0, 0, 0]));
    expect(bytes(chachaBlock(key, 9))).toEqual(new Uint8Array(cipher.update(new Uint8Array(64))));
  });

  it('draws fixed numbers, evenly, and goes on from its state', () => {
    const random = createRandom(SECRET);
    expect(draws(random, 2 ** 32, 3)).toEqual([1929306303, 1789936072, 3496610088]);
    expectEven(draws(random, 6, 6000), 6);
    const resumed = resumeRandom(checkRandomState('dice', random.state));
    expect(draws(resumed, 1e9)).toEqual(draws(random, 1e9));
  });

  it('keeps every digit, and whatever follows them', () => {
    const changed = Array.from({ length: 32 }, (_, at) =>
      [...SECRET].with(7 + at, SECRET[7 + at] === '5' ? '6' : '5').join(''),
    );
    const seeds = [SECRET, ...changed, `${SECRET}~1`, `${SECRET}:2027-01-04`, createSecretSeed()];
    const states = seeds.map((seed) => createRandom(seed).state);
    expect(new Set([...states, SECRET]).size).toBe(seeds.length + 1);
    for (const state of states) expect(state).toMatch(/^secret-[\da-f]{32}$/);
  });

  it.each(['secret', 'secret-0001', SECRET.slice(7), ` ${SECRET}`])('is not %j', (seed) => {
    expect(createRandom(seed).state).toBeTypeOf('number');
    expectGameError(() => checkRandomState('dice', seed), 'invalid-option', 'dice must be');
  });
});
