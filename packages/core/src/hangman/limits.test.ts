import { describe, expect, it } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { hangman } from '@games/core/hangman';
import { expectGameError } from '../../test/game-contract.js';

describe('a save made to waste time', () => {
  const signs = (count) =>
    Array.from({ length: count }, (_, index) => String.fromCodePoint(0x3400 + index));
  const variants = Array.from({ length: 40_000 }, (_, index) => 10_000 + index).join('-');
  const piledUp = `a${'\u0301\u0323'.repeat(900)}`;

  function load(changes, moves = []) {
    const save = JSON.parse(createMatch(hangman, { word: 'cat' }).save());
    return loadMatch(
      hangman,
      JSON.stringify({ ...save, setup: { ...save.setup, ...changes }, moves }),
    );
  }

  it.each([
    ['a long locale', { locale: `en-${variants}` }, 'invalid-save', /locale must be/],
    ['many guesses', { guessed: signs(2001) }, 'too-large', /guessed may have 2000 .* has 2001/],
    ['many keys', { keys: signs(40_001) }, 'too-large', /keys may have 40000 .* has 40001/],
    ['many long keys', { keys: Array(30).fill(piledUp) }, 'too-large', /keys may have/],
    ['a long letter', { guessed: [piledUp] }, 'invalid-save', /guessed\[0\] must be one letter/],
  ])('is refused for %s', (_, changes, code, message) => {
    expectGameError(() => load(changes), code, message);
  });

  it('is refused for a long move', () => {
    expectGameError(() => load({}, [piledUp]), 'invalid-save', 'not-a-letter');
  });

  it.each([
    ['6,000 signs', { words: signs(6000), locale: 'zh', guessed: signs(2000) }],
    ['one letter of 200 characters', { word: `x${'\u0323'.repeat(199)}`, accents: 'strict' }],
  ])('is not confused with a game of %s', (_, options) => {
    const match = createMatch(hangman, { ...options, seed: 1 });
    match.play(match.hint());
    expect(match.view.status).not.toBe('playing');
    expect(loadMatch(hangman, match.save()).view).toEqual(match.view);
  });
});
