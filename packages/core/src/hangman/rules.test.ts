import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createFormatter, createMatch, loadMatch } from '@games/core/engine';
import {
  describeHangmanEvent,
  describeHangmanIntro,
  hangman,
  hangmanLabels,
} from '@games/core/hangman';
import { describeContract } from '../../test/game-contract.js';

const format = createFormatter(hangmanLabels);

describeContract(
  hangman,
  fc.record(
    {
      words: fc.subarray(['año', 'Mr. Mime', 'ёжик', { word: 'Straße', clue: 'road' }], {
        minLength: 1,
      }),
      round: fc.nat(30),
      guessed: fc.constantFrom('', 'e', ['A', 'q']),
      maxMisses: fc.integer({ min: 3, max: 26 }),
      locale: fc.constantFrom('en', 'es', 'tr', 'ru'),
      accents: fc.constantFrom('fold', 'strict'),
    },
    { requiredKeys: [] },
  ),
);

describe('a game', () => {
  it('wins rattata after 5 guesses, refusing the second a', () => {
    const match = createMatch(hangman, { word: 'rattata' });
    const answers = [...'astgar'].map((letter) => {
      const result = match.play(letter);
      const said = result.ok ? describeHangmanEvent(result.events[0], format) : result.reason;
      return [said, match.view.disguised];
    });
    expect(answers).toEqual([
      ['Correct.', '?a??a?a'],
      ['Incorrect. You have 5 incorrect guesses left.', '?a??a?a'],
      ['Correct.', '?attata'],
      ['Incorrect. You have 4 incorrect guesses left.', '?attata'],
      ['already-guessed', '?attata'],
      ['Correct.', 'rattata'],
    ]);
    expect(match.view).toMatchObject({ status: 'won', guesses: 5, misses: 2, secret: 'rattata' });
  });

  it('loses ekans on the sixth incorrect guess', () => {
    const match = createMatch(hangman, { word: 'ekans' });
    for (const letter of 'tsmgzp') match.play(letter);
    expect(match.view).toMatchObject({ status: 'playing', disguised: '????s', missesLeft: 1 });
    match.play('b');
    expect(match.view).toMatchObject({ status: 'lost', guesses: 7, misses: 6, secret: 'ekans' });
    expect(match.view.disguised).toBe('????s');
    expect(match.view.tiles.slice(3)).toEqual([
      { kind: 'missed', text: 'n' },
      { kind: 'found', text: 's' },
    ]);
  });

  it('tells the letter, its count and the misses left', () => {
    const match = createMatch(hangman, { word: 'Flabébé', maxMisses: 2 });
    expect(match.play('É').events).toEqual([{ type: 'hit', letter: 'e', count: 2, missesLeft: 2 }]);
    const [miss] = match.play('Z').events;
    expect(miss).toEqual({ type: 'miss', letter: 'z', count: 0, missesLeft: 1 });
    expect(describeHangmanEvent(miss, format)).toBe('Incorrect. You have 1 incorrect guess left.');
    expect(match.view.letters.filter(({ state }) => state !== 'unused')).toEqual([
      { letter: 'e', state: 'hit' },
      { letter: 'z', state: 'miss' },
    ]);
  });

  it.each(['3', ' ', '', 'Shift', 'F5', 'ab', '?', '😀', 'ﬁ', '\u0301', 7, ['a']])(
    'refuses %j at no cost',
    (guess) => {
      const match = createMatch(hangman, { word: 'fa3 ?' });
      expect(match.play(guess)).toEqual({ ok: false, reason: 'not-a-letter' });
      expect(match.view).toMatchObject({ guesses: 0, missesLeft: 6 });
    },
  );

  it.each(['zZ', 'aA', 'eé'])('takes %s as one guess', ([first, second]) => {
    const match = createMatch(hangman, { word: 'cat' });
    match.play(first);
    expect(match.play(second)).toEqual({ ok: false, reason: 'already-guessed' });
  });

  it('counts a letter that has no key as a miss', () => {
    expect(createMatch(hangman, { word: 'cat' }).play('ж').events[0].type).toBe('miss');
  });

  it.each([
    ['abracadabra', 'ab', { disguised: 'ab?a?a?ab?a', guesses: 2, misses: 0 }],
    ['cat', ['A', 'z', 'a'], { disguised: '?a?', guesses: 2, misses: 1, missesLeft: 5 }],
    ['cat', 'tacz', { status: 'won', misses: 0 }],
    ['cat', 'bdefghi', { status: 'lost', missesLeft: 0 }],
  ])('starts %s with %j guessed', (word, guessed, view) => {
    expect(createMatch(hangman, { word, guessed }).view).toMatchObject(view);
  });

  it('keeps the secret out of the view until the end', () => {
    const match = createMatch(hangman, { words: [{ word: 'zebra', clue: 'striped' }] });
    expect(JSON.stringify(match)).not.toContain('zebra');
    expect(match.view.tiles).toEqual(Array(5).fill({ kind: 'hidden', text: '' }));
    expect(match.view.clue).toBe('striped');
  });

  it('hints a letter that is still hidden', () => {
    expect(createMatch(hangman, { word: '1 Éa', guessed: 'a' }).hint()).toBe('e');
  });

  it('opens a save of the first release', () => {
    const save = new URL('../../test/fixtures/hangman.v1.json', import.meta.url);
    const match = loadMatch(hangman, readFileSync(save, 'utf8'));
    expect(match.view).toMatchObject({ disguised: '¡A?? n?e??!', misses: 1, clue: 'January 1' });
    for (const letter of 'ñouv') match.play(letter);
    expect(match.view).toMatchObject({ status: 'won', guesses: 8, secret: '¡Año nuevo!' });
  });
});

it.each([
  [{}, 'Pokemon character name', 'six incorrect guesses'],
  [{ word: 'rattata' }, 'Pokemon character name', 'six incorrect guesses'],
  [{ words: ['ekans', 'apple'] }, 'word', 'six incorrect guesses'],
  [{ maxMisses: 8 }, 'Pokemon character name', '8 incorrect guesses'],
  [{ word: 'apple', maxMisses: 1 }, 'word', '1 incorrect guess'],
])('introduces %j', (options, secret, limit) => {
  expect(describeHangmanIntro(hangman.setup(options), format)).toBe(
    `I have a secret ${secret}. You have to guess it. You are allowed only ${limit}.`,
  );
});
