import { describe, expect, it } from 'vitest';
import { hangman } from '@games/core/hangman';
import { expectGameError } from '../../test/game-contract.js';

describe('a locale', () => {
  const MONTENEGRIN = 'abcčćdđefghijklmnopqrsštuvwxyzž';
  const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';

  it.each([
    ['cnr', 'čaj', MONTENEGRIN],
    ['sh', 'čaj', MONTENEGRIN],
    ['cnr-Cyrl', 'чај', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
    ['prs', 'آب', 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنهوی'],
    ['grc', 'ΛΌΓΟΣ', GREEK],
    ['el', 'cat', 'abcdefghijklmnopqrstuvwxyz'],
    ['uz-Cyrl', 'нон', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
    ['haw', 'kāne', 'abcdefghijklmnopqrstuvwxyz'],
    ['spa', 'sol', 'abcdefghijklmnñopqrstuvwxyz'],
  ])('%s has its keyboard', (locale, word, keys) => {
    expect(hangman.setup({ locale, word }).keys.join('')).toBe(keys);
  });

  it.each([
    ['PT-br', 'pt-BR'],
    ['zh-hant-tw', 'zh-Hant-TW'],
    ['es-419', 'es-419'],
    ['de-CH-1996-u-CO-phonebk-x-a', 'de-CH-1996-u-co-phonebk-x-a'],
    ['iw', 'he'],
    ['pol', 'pl'],
    ['cnr', 'sr-ME'],
    ['sh-RS', 'sr-Latn-RS'],
  ])('%s is spelt %s', (locale, spelling) => {
    expect(hangman.setup({ locale, word: 'a' }).locale).toBe(spelling);
  });

  it.each(['e', 'engl', 'en-', 'en-a', 'en-US-GB', 'en US', 'x-klingon'])(
    '%j is refused',
    (locale) => {
      expectGameError(() => hangman.setup({ locale }), 'invalid-option', 'language tag');
    },
  );
});
