import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { hangman } from '@games/core/hangman';

const keysOf = (options) => hangman.setup(options).keys;

describe('letters', () => {
  it.each([
    ['Vogel', 'en', 'v', 'V????'],
    ['Mr. Mime', 'en', 'm', 'M?. M?m?'],
    ['ISO9000', 'en', '', '???9000'],
    ['Low-Level Testing', 'en', '', '???-????? ???????'],
    ['Nidoran♀', 'en', '', '???????♀'],
    ['  ice \n cre\u00adam ', 'en', '', '??? ?????'],
    ['Flabébé', 'en', 'e', '????é?é'],
    ['Flabe\u0301be\u0301', 'en', 'e', '????é?é'],
    ['año', 'en', 'n', '?ñ?'],
    ['año', 'es', 'n', '???'],
    ['AÑO', 'es-MX', 'n\u0303', '?Ñ?'],
    ['åäöao', 'sv', 'ao', '???ao'],
    ['łódź', 'pl', 'lozd', '??d?'],
    ['łódź', 'en', 'loz', 'łó?ź'],
    ['žluťoučký', 'cs', 'ztcy', '???ť????ý'],
    ['tűz', 'hu', 'ü', '?ű?'],
    ['Việt', 'vi', 'ê', '??ệ?'],
    ['Việt', 'vi', 'e', '????'],
    ['ţară', 'ro', 'ța', 'ţa??'],
    ['ılık', 'tr', 'i', '????'],
    ['ılık', 'tr', 'I', 'ı?ı?'],
    ['İzmir', 'tr', 'i', 'İ??i?'],
    ['İzmir', 'en', 'I', 'İ??i?'],
    ['Straße', 'de', 'ß', '????ß?'],
    ['STRAẞE', 'de', 's', 'S?????'],
    ['ﬁne', 'en', 'i', '?i??'],
    ['οδός', 'el', 'σ', '???ς'],
    ['οδός', 'el', 'Ο', 'ο?ό?'],
    ['ёжей', 'ru', 'еи', '??е?'],
    ['мой', 'en', 'и', '???'],
    ['пʼять', 'uk', '', '?ʼ???'],
    ['שָׁלוֹם', 'he', 'מו', '??וֹם'],
    ['أَسد', 'ar', 'ا', 'أَ??'],
    ['كتاب', 'fa', 'ک', 'ك???'],
    ['かが', 'ja', 'か', 'か?'],
    ['한글', 'ko', '한'.normalize('NFD'), '한?'],
    ['किक', 'hi', 'क', '?क'],
    ['किक', 'hi', 'कि', 'कि?'],
    ['กิก', 'th', 'ก', '?ก'],
  ])('shows %j in %s with %j guessed as %s', (word, locale, guessed, disguised) => {
    expect(createMatch(hangman, { word, locale, guessed }).view.disguised).toBe(disguised);
  });

  it('keeps e and é apart when accents are strict', () => {
    const match = createMatch(hangman, { word: 'Flabébé', accents: 'strict' });
    expect(match.play('e').events[0].type).toBe('miss');
    expect(match.play('E\u0301').events[0]).toMatchObject({ type: 'hit', letter: 'é', count: 2 });
  });

  it.each(['?', '👨‍👩‍👧', '🇫🇷', '👍🏽', '1️⃣', 'ℹ️'])('gives %s as one tile', (text) => {
    const match = createMatch(hangman, { word: `a${text}` });
    expect(match.view.tiles).toEqual([
      { kind: 'hidden', text: '' },
      { kind: 'given', text },
    ]);
    match.play('a');
    expect(match.view.status).toBe('won');
  });
});

describe('the keyboard', () => {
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
  ])('is the alphabet of %s', (locale, word, alphabet) => {
    expect(keysOf({ word, locale }).join('')).toBe(alphabet);
  });

  it('is the same for every word of a list', () => {
    const words = ['cat', 'Straße', 'кот', '猫'];
    const keyboards = words.map((_, round) => keysOf({ words, round, seed: 1 }));
    expect(keyboards[0]).toEqual(expect.arrayContaining(['q', 'ß', 'к', '猫']));
    for (const keys of keyboards) expect(keys).toEqual(keyboards[0]);
  });

  it('puts an accented letter after its plain one', () => {
    expect(keysOf({ word: 'été', accents: 'strict' }).join('')).toContain('deèéêëf');
  });

  it.each([
    ['ねこ', 'fold', /\p{sc=Hira}/u],
    ['ネコ', 'fold', /\p{sc=Kana}/u],
    ['고양이', 'fold', /\p{sc=Hang}/u],
    ['熊猫', 'fold', /\p{sc=Han}/u],
    ['кот', 'fold', /\p{sc=Cyrl}/u],
    ['ድመት', 'fold', /\p{sc=Ethi}/u],
    ['किला', 'fold', /\p{M}/u],
    ['Straße', 'fold', /[^a-z]/],
    ['été', 'strict', /[^a-z]/],
    ['łza', 'strict', /[^a-z]/],
  ])('does not spell out %s', (word, accents, kind) => {
    const alike = keysOf({ word, accents }).filter((key) => kind.test(key));
    const real = alike.filter((key) => word.includes(key));
    expect(real).not.toEqual([]);
    expect(alike.length).toBeGreaterThanOrEqual(real.length * 4);
  });

  it('wins every accepted secret, also from a save', () => {
    const awkward = [
      ...'aIİıßẞǅĳŉςΐйёїậǿşאָךأيकिำｶﾞ가ᅡµ❤\u0301\u0308\u0345\u034f\u200c\u200d\ufe0f ',
    ];
    const secrets = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 6 }),
      fc.string({ unit: fc.constantFrom(...awkward) }),
      fc.string({ unit: fc.integer({ min: 0xa0, max: 0x2000 }).map(String.fromCodePoint) }),
    );
    const locales = fc.constantFrom('en', 'tr', 'vi', 'ro', 'da', 'uk', 'el', 'fa', 'hi', 'zh');
    const accents = fc.constantFrom('fold', 'strict');
    const property = fc.property(secrets, locales, accents, (text, locale, accents) => {
      const start = createMatch(hangman, { word: `x${text}`, locale, accents });
      const match = loadMatch(hangman, start.save(), { setup: start.setup });
      while (match.view.status === 'playing') {
        expect(match.setup.keys).toContain(match.hint());
        expect(match.play(match.hint()).events[0].type).toBe('hit');
      }
      expect(match.view.disguised).toBe(match.view.secret);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
