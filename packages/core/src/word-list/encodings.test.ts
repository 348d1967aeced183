import { describe, expect, it } from 'vitest';
import { parseWordList, readWordList } from '@games/core/word-list';
import { expectGameError } from '../../test/game-contract.js';

const wordsOf = ({ entries }) => entries.map(({ word }) => word).join(' ');
const utf16 = (text) => Buffer.from(text, 'utf16le');

// prettier-ignore
const FILES = [
  ['windows-1252', 'niño árbol canción jamón pingüino', '6e69f16f2c6368696c640d0ae172626f6c2c747265650d0a63616e6369f36e2c736f6e670d0a6a616df36e2c68616d0d0a70696e67fc696e6f2c70656e6775696e0d0a'],
  ['windows-1252', 'été école garçon fenêtre cœur', 'e974e92c73756d6d65720d0ae9636f6c652c7363686f6f6c0d0a676172e76f6e2c626f790d0a66656eea7472652c77696e646f770d0a639c75722c68656172740d0a'],
  ['windows-1252', 'Bär Tür Straße Löwe Käse', '42e4722c626561720d0a54fc722c646f6f720d0a53747261df652c7374726565740d0a4cf677652c6c696f6e0d0a4be473652c6368656573650d0a'],
  ['windows-1250', 'żółw książka jabłko słoń mąka', 'bff3b3772c747572746c650d0a6b7369b9bf6b612c626f6f6b0d0a6a6162b36b6f2c6170706c650d0a73b36ff12c656c657068616e740d0a6db96b612c666c6f75720d0a'],
  ['windows-1254', 'kuş ağaç ışık köpek çiçek', '6b75fe2c626972640d0a61f061e72c747265650d0afdfefd6b2c6c696768740d0a6bf670656b2c646f670d0ae769e7656b2c666c6f7765720d0a'],
  ['windows-1251', 'кошка собака дом школа яблоко', 'eaeef8eae02c6361740d0af1eee1e0eae02c646f670d0ae4eeec2c686f7573650d0af8eaeeebe02c7363686f6f6c0d0affe1ebeeeaee2c6170706c650d0a'],
  ['windows-1253', 'φως γάτα σκύλος σπίτι μήλο', 'f6f9f22c6c696768740d0ae3dcf4e12c6361740d0af3eafdebeff22c646f670d0af3f0dff4e92c686f7573650d0aecdeebef2c6170706c650d0a'],
  ['windows-1255', 'חתול כלב בית ספר מים', 'e7fae5ec2c6361740d0aebece12c646f670d0ae1e9fa2c686f7573650d0af1f4f82c626f6f6b0d0aeee9ed2c77617465720d0a'],
  ['windows-1256', 'قطة كلب بيت كتاب ماء', 'ded8c92c6361740d0adfe1c82c646f670d0ac8edca2c686f7573650d0adfcac7c82c626f6f6b0d0ae3c7c12c77617465720d0a'],
  ['shift_jis', 'ねこ 犬 学校 りんご 水', '82cb82b12c6361740d0a8ca22c646f670d0a8a778d5a2c7363686f6f6c0d0a82e882f182b22c6170706c650d0a90852c77617465720d0a'],
  ['gb18030', '猫 狗 学校 苹果 老师', 'c3a82c6361740d0ab9b72c646f670d0ad1a7d0a32c7363686f6f6c0d0ac6bbb9fb2c6170706c650d0ac0cfcaa62c746561636865720d0a'],
  ['euc-kr', '학교 사과 고양이 물 책', 'c7d0b1b32c7363686f6f6c0d0abbe7b0fa2c6170706c650d0ab0edbee7c0cc2c6361740d0ab9b02c77617465720d0ac3a52c626f6f6b0d0a'],
  ['macintosh', 'niño árbol canción jamón pingüino', '6e69966f2c6368696c640d0a8772626f6c2c747265650d0a63616e6369976e2c736f6e670d0a6a616d976e2c68616d0d0a70696e679f696e6f2c70656e6775696e0d0a'],
  ['utf-16le', 'cat hen', utf16('cat,a pet\nhen,a bird').toString('hex')],
  ['utf-16be', 'œuf été', utf16('œuf,an egg\nété,summer').swap16().toString('hex')],
];

describe.each(FILES)('a file in %s, of %s', (encoding, words, hex) => {
  const bytes = Buffer.from(hex, 'hex');

  it('is read by readWordList, with a doubt that shows a word', async () => {
    const list = await readWordList(bytes);
    expect([wordsOf(list), list.layout.encoding]).toEqual([words, encoding]);
    expect(list.doubts).toEqual([expect.stringContaining(`"${words.split(' ')[0]}"`)]);
  });

  it('is read with no doubt once its encoding is set', async () => {
    for (const read of [parseWordList, readWordList]) {
      const list = await read(bytes, { encoding });
      expect([wordsOf(list), list.doubts]).toEqual([words, []]);
    }
  });

  it('is refused where nobody can be asked', async () => {
    expectGameError(() => parseWordList(bytes), 'invalid-option', 'Save it as CSV, in UTF-8');
    await expect(readWordList(bytes, { detectEncoding: false })).rejects.toThrow('in UTF-8');
  });
});

it.each([
  ['utf8', []],
  ['latin1', [expect.stringContaining('"été", "garçon"')]],
])('reads %s whose first accent comes after 300 kB', async (encoding, doubts) => {
  const rows = Array.from({ length: 25_000 }, (_, index) => `w${index}x,a clue\n`);
  const list = await readWordList(Buffer.from(`${rows.join('')}été,summer\ngarçon,boy`, encoding));
  expect([list.entries.at(-1).word, list.doubts]).toEqual(['garçon', doubts]);
});

it.each([
  ['es', 'niño', '6e69f16f'],
  ['pl', 'żółw', 'bff3b377'],
  ['ru', 'кот', 'eaeef2'],
])('is helped by the locale %s, where a list is too short to tell', async (locale, word, hex) => {
  expect(wordsOf(await readWordList(Buffer.from(hex, 'hex'), { locale }))).toBe(word);
});

it('takes Windows-1252 for itself, and not for Latin-1', () => {
  const bytes = Buffer.from('\x9cuf,l\x92été à 5 \x80\r\n\x1a', 'latin1');
  expect(parseWordList(bytes, { encoding: 'windows-1252' }).entries).toEqual([
    { word: 'œuf', clue: 'l’été à 5 €' },
  ]);
});

it('follows a byte order mark, whatever encoding is set', () => {
  const list = parseWordList(Buffer.from('\ufeffété'), { encoding: 'windows-1252' });
  expect([wordsOf(list), list.layout.encoding]).toEqual(['été', 'utf-8']);
});

it('refuses an old workbook by name', async () => {
  const bytes = Buffer.from('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0', 'latin1');
  await expect(readWordList(bytes)).rejects.toThrow('not plain text');
});
