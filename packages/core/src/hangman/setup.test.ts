import { describe, expect, it } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { hangman } from '@games/core/hangman';
import { expectGameError } from '../../test/game-contract.js';

const deal = (options, rounds) =>
  Array.from({ length: rounds }, (_, round) => hangman.setup({ ...options, round }).word);

describe('dealing', () => {
  it('deals these words in every release', () => {
    expect(deal({ seed: 7 }, 3)).toEqual(['butterfree', 'charmander', 'rattata']);
    expect(deal({ seed: '2026-12-25', words: [...'abcd'] }, 12).join('')).toBe('dcbadcabdbca');
  });

  it('can start with any of the 25 names', () => {
    const firsts = Array.from({ length: 300 }, (_, seed) => hangman.setup({ seed }).word);
    expect(new Set(firsts).size).toBe(25);
  });

  it.each(['ab', 'abc', 'abcde'])('plays all of %s in each pass, none twice running', (list) => {
    for (let seed = 0; seed < 10; seed++) {
      const dealt = deal({ seed, words: [...list] }, list.length * 5).join('');
      expect(dealt).not.toMatch(/(.)\1/);
      for (const pass of dealt.match(new RegExp(`.{${list.length}}`, 'g'))) {
        expect([...pass].sort().join('')).toBe(list);
      }
    }
  });

  it('reaches any round at once', () => {
    expect(hangman.setup({ words: ['one'], round: Number.MAX_SAFE_INTEGER }).word).toBe('one');
  });

  it('counts a repeated word once, and keeps its clue', () => {
    const words = ['Café', ' cafe\u0301', { word: 'CAFÉ', clue: 'coffee' }];
    expect(hangman.setup({ words })).toMatchObject({ word: 'Café', clue: 'coffee', listLength: 1 });
  });

  it('saves the one word and not the list', () => {
    const match = createMatch(hangman, { words: ['apple', 'pear', 'plum'] });
    expect(match.save().match(/apple|pear|plum/g)).toHaveLength(1);
    expect(match.setup.listLength).toBe(3);
  });

  it('plays word in place of words, on a keyboard for both', () => {
    const setup = hangman.setup({ word: 'cat', words: ['Straße', 'Weg'] });
    expect(setup).toMatchObject({ word: 'cat', listLength: 1 });
    expect(setup.keys).toContain('ß');
  });

  it('takes 200 characters, however they are composed', () => {
    expect(hangman.setup({ word: 'e\u0301'.repeat(200) }).word).toBe('é'.repeat(200));
  });
});

it.each([
  [{ word: '1234' }, /word.*letter to guess.*"1234"/],
  [{ word: '' }, /word.*1 to 200/],
  [{ word: 'a'.repeat(201) }, /word.*1 to 200/],
  [{ word: null }, /word.*null/],
  [{ words: [] }, /words.*an empty list/],
  [{ words: 'cat' }, /words.*a list/],
  [{ words: ['cat', 7] }, /words\[1\].*7/],
  [{ words: [{ word: 'cat', hint: 'pet' }] }, /words\[0\].*"hint"/],
  [{ words: [{ word: 'cat', clue: 7 }] }, /words\[0\]\.clue/],
  [{ round: -1 }, /round.*-1/],
  [{ guessed: 'a3' }, /guessed\[1\].*one letter.*"3"/],
  [{ guessed: ['ab'] }, /guessed\[0\]/],
  [{ maxMisses: 0 }, /maxMisses.*1 to 26/],
  [{ maxMisses: 2.5 }, /maxMisses.*2\.5/],
  [{ maxMisses: NaN }, /maxMisses.*NaN/],
  [{ locale: 'en_US' }, /locale.*"en_US"/],
  [{ accents: 'loose' }, /accents.*"fold", "strict"/],
])('rejects the options %j', (options, message) => {
  expectGameError(() => hangman.setup(options), 'invalid-option', message);
});

it.each([
  [{ word: '1234' }, /letter to guess/],
  [{ keys: ['c', 'a'] }, /keys.*spell the word/],
  [{ keys: [...'catt'] }, /keys.*different/],
  [{ keys: [...'catB'] }, /keys.*lower-case/],
  [{ keys: [...'cat3'] }, /keys\[3\]/],
  [{ guessed: [null] }, /guessed\[0\]/],
  [{ maxMisses: 27 }, /maxMisses/],
  [{ listLength: 0 }, /listLength/],
  [{ words: ['cat'] }, /"words"/],
])('rejects a save whose set-up has %j', (damage, message) => {
  const save = JSON.parse(createMatch(hangman, { word: 'cat' }).save());
  Object.assign(save.setup, damage);
  expectGameError(() => loadMatch(hangman, JSON.stringify(save)), 'invalid-save', message);
});
