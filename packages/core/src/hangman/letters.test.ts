import { describe, expect, it } from 'vitest';
import { createMatch } from '@games/core/engine';
import { hangman } from '@games/core/hangman';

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
