import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { hangman } from '@games/core/hangman';

const keysOf = (options) => hangman.setup(options).keys;
const signsOf = (word) => word.match(/\P{M}\p{M}*/gu);
const seeds = Array.from({ length: 40 }, (_, seed) => seed);

describe('an alphabet', () => {
  it.each([
    ['en', 'café', 'abcdefghijklmnopqrstuvwxyz'],
    ['es', 'sol', 'abcdefghijklmnñopqrstuvwxyz'],
    ['sv', 'sol', 'abcdefghijklmnopqrstuvwxyzåäö'],
    ['et', 'päev', 'abcdefghijklmnopqrsšzžtuvwõäöüxy'],
    ['sr-Latn', 'dan', 'abcčćdđefghijklmnopqrsštuvwxyzž'],
    ['sr', 'дан', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
    ['ru', 'ёжик', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
    ['uk', 'їжак', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
    ['be', 'воўк', 'абвгдеёжзійклмнопрстуўфхцчшыьэюя'],
    ['mk', 'ќе', 'абвгдѓежзѕијклљмнњопрстќуфхцчџш'],
    ['el', 'οδός', 'αβγδεζηθικλμνξοπρστυφχψω'],
    ['he', 'שלום', 'אבגדהוזחטיכלמנסעפצקרשת'],
    ['en', 'привет', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
    ['en', 'їжак', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
    ['ru', 'cat', 'abcdefghijklmnopqrstuvwxyz'],
  ])('in %s is that of %s', (locale, word, alphabet) => {
    expect(keysOf({ word, locale }).join('')).toBe(alphabet);
  });

  it("is a friend's word's own, whatever the list is in", () => {
    expect(keysOf({ word: 'привет', words: ['cat'] })).toEqual(keysOf({ word: 'кот' }));
  });

  it('is the same for every word of a list that is written in it', () => {
    const words = ['cat', 'Straße', 'кот', '猫'];
    const deals = words.map((_, round) => hangman.setup({ words, round, seed: 1 }));
    const keys = Object.fromEntries(deals.map(({ word, keys }) => [word, keys]));
    expect(keys.cat).toEqual(keys.Straße);
    expect(keys.cat.join('')).toMatch(/^a.*ß[^к猫]*$/);
  });

  it('puts an accented letter after its plain one', () => {
    expect(keysOf({ word: 'été', accents: 'strict' }).join('')).toContain('deèéêëf');
  });
});

describe('a large script', () => {
  it.each([
    ['がっこう', /^あいうえおかきくけこ.{33}わをん(?=.*が)(?=.*っ).{10}$/],
    ['ねこ', /^あいうえお.{38}わをん.{10}$/],
    ['らーめん', /^あいうえお.{38}わをん.{9}ー$/],
    ['コーヒー', /^アイウエオ.{38}ワヲン.{9}ー$/],
  ])('has the kana table and one more row for %s', (word, keys) => {
    expect(keysOf({ word }).join('')).toMatch(keys);
  });

  it('has 28 keys in dictionary order for a word of a list of 7,000', () => {
    const syllable = (index) => String.fromCodePoint(0xac00 + index * 7);
    const words = Array.from({ length: 7000 }, (_, n) => syllable(n % 1000) + syllable(n % 997));
    const { word, keys } = hangman.setup({ words, locale: 'ko', seed: 1 });
    expect(keys).toHaveLength(28);
    expect(keys).toEqual(expect.arrayContaining([...word]));
    expect(keys).toEqual([...keys].sort());
  });

  it('has the same keys for each word of a short list, so that two pads tell nothing', () => {
    const words = ['किताब', 'पानी', 'घर'];
    const pads = words.map((_, round) => keysOf({ words, round, seed: 1 }).join());
    expect(new Set(pads).size).toBe(1);
  });

  it.each(['किताब', 'กินข้าว', 'பால்', '고양이', '熊猫', '食べる', 'বই', 'ድመት', 'ខ្មែរ'])(
    "draws decoys for %s from the seed, and its signs are not the pad's only strangers",
    (word) => {
      const real = signsOf(word);
      const decoys = (seed) => keysOf({ word, seed }).filter((key) => !real.includes(key));
      expect(decoys(1).length).toBeGreaterThanOrEqual(real.length * 4);
      expect(decoys(1)).toEqual(decoys(1));
      // No decoy is always there, to be ruled out by someone who has seen other pads.
      const pads = seeds.map(decoys);
      expect(pads[0].filter((key) => pads.every((pad) => pad.includes(key)))).toEqual([]);
    },
  );

  it('hides a rare sign among other rare ones', () => {
    const usual = new Set(seeds.flatMap((seed) => keysOf({ word: '가나', seed })));
    expect(usual).not.toContain('닭');
    const rare = keysOf({ word: '닭', seed: 1 }).filter((key) => !usual.has(key));
    expect(rare.length).toBeGreaterThan(4);
  });

  it("draws the same keys for a word with no seed, as a server's markup needs", () => {
    expect(keysOf({ word: '고양이' })).toEqual(keysOf({ word: '고양이' }));
  });
});

it.each([
  ['Straße', 'fold'],
  ['été', 'strict'],
  ['łza', 'strict'],
])('does not spell out %s', (word, accents) => {
  const alike = keysOf({ word, accents }).filter((key) => /[^a-z]/.test(key));
  const real = alike.filter((key) => word.includes(key));
  expect(real).not.toEqual([]);
  expect(alike.length).toBeGreaterThanOrEqual(real.length * 4);
});

it('wins every accepted secret on at most 60 keys, also from a save', () => {
  const awkward = [
    ...'aIİıßẞǅĳŉςΐйёїậǿşאָךأيकिำｶﾞ가ᅡµ❤ーゝがヷ々\u0301\u0308\u0345\u034f\u200c\u200d\ufe0f ',
  ];
  const texts = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 6 }),
    fc.string({ unit: fc.constantFrom(...awkward) }),
    fc.string({ unit: fc.integer({ min: 0xa0, max: 0x2000 }).map(String.fromCodePoint) }),
    fc.string({
      unit: fc.integer({ min: 0x3041, max: 0x309f }).map(String.fromCodePoint),
      maxLength: 4,
    }),
  );
  const firsts = fc.constantFrom('x', 'ж', 'か', 'क', 'ب', 'ー');
  const locales = fc.constantFrom('en', 'tr', 'vi', 'ro', 'da', 'uk', 'el', 'fa', 'hi', 'zh');
  const accents = fc.constantFrom('fold', 'strict');
  const property = fc.property(firsts, texts, locales, accents, (first, text, locale, accents) => {
    const start = createMatch(hangman, { word: first + text, locale, accents });
    const match = loadMatch(hangman, start.save(), { setup: start.setup });
    expect(match.setup.keys.length).toBeLessThanOrEqual(60);
    while (match.view.status === 'playing') {
      expect(match.setup.keys).toContain(match.hint());
      expect(match.play(match.hint()).events[0].type).toBe('hit');
    }
    expect(match.view.disguised).toBe(match.view.secret);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
