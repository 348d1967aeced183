import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hangman } from '@games/core/hangman';
import { parseWordList } from '@games/core/word-list';
import { expectGameError } from '../../test/game-contract.js';

const read = (file) =>
  parseWordList(file).entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));
const skippedLines = (file) => parseWordList(file).skipped.map(({ line }) => line);
const PETS = ['cat=pet', 'hen=bird'];

describe('formats', () => {
  it.each([
    ['commas', 'cat,pet\nhen,bird\n', []],
    ['semicolons', 'cat;pet\r\nhen;bird', []],
    ['tabs', 'cat\tpet\rhen\tbird\r', []],
    ['dashes', 'cat - pet\nhen - bird', []],
    ['quotes', '"cat","pet"\n"hen","bird"', []],
    ['stray spaces', ' cat , "pet" \n\n , \n\t"hen" ,\tbird\u00a0', []],
    ['more columns', 'cat,pet,noun\nhen,bird,noun', []],
    ['an empty first column', ',cat,pet\n,hen,bird', []],
    ['numbered rows', '1;cat;pet\n2;hen;bird', []],
    ['a header', 'word,clue\ncat,pet\nhen,bird', [1]],
    ['a reversed header', 'Definition;Term\npet;cat\nbird;hen', [1]],
    ['a wide header', 'No.,Clue (optional),Level,WORD:\n1,pet,a,cat\n2,bird,b,hen', [1]],
    ['a repeated header', 'word,clue\ncat,pet\nword,clue\nhen,bird', [1, 3]],
    ['a title and a header', 'Week 3, animals\n\nTerm;Definition\ncat;pet\nhen;bird', [1, 3]],
    ['a padded title', 'Animals,\n,\nword,clue\ncat,pet\nhen,bird', [1, 3]],
    ['a title alone', 'My animals\n\ncat\tpet\nhen\tbird', [1]],
    ['a code fence', '```csv\nword,clue\ncat,pet\nhen,bird\n```', [1, 2, 5]],
    ["Excel's separator", '\ufeffsep=|\r\ncat|pet\r\nhen|bird', [1]],
    ["Quizlet's cards on one line", 'cat,pet;hen,bird;', []],
    ["Anki's settings", '#separator:Pipe\n#html:false\ncat|pet\nhen|bird', [1, 2]],
    [
      "Anki's own columns",
      '#deck column:1\n#tags column:3\nA\tcat\tx\tpet\nA\then\t\tbird',
      [1, 2],
    ],
    ["Anki's older export", '<b>cat</b>\tpet&nbsp;\nhen\t<div>bird</div>', []],
  ])('reads %s', (_, file, skipped) => {
    expect(read(file)).toEqual(PETS);
    expect(skippedLines(file)).toEqual(skipped);
  });

  it.each([
    ['', []],
    ['cat\n\tice  cream \nhen\t\n', ['cat', 'ice cream', 'hen']],
    ['Words\ncat', ['cat']],
    ['cat\nword\nterm', ['cat', 'word', 'term']],
    ['cat\nHello, world\n1,000 miles\nhen', ['cat', 'Hello, world', '1,000 miles', 'hen']],
    ['cat, dog, hen, owl', ['cat', 'dog', 'hen', 'owl']],
    ['cat\ndog\nhen,bird', ['cat', 'dog', 'hen=bird']],
    ['word,a unit of speech\ncat,pet', ['word=a unit of speech', 'cat=pet']],
    ['cat,pet\nterm,definition', ['cat=pet', 'term=definition']],
    ['cat;small, furry\nhen;lays, clucks', ['cat=small, furry', 'hen=lays, clucks']],
    ['cat,small; furry\nhen,lays; clucks', ['cat=small; furry', 'hen=lays; clucks']],
    ['cat,small; furry, tame', ['cat=small; furry, tame']],
    ['cat\tsmall,furry;pet', ['cat=small,furry;pet']],
    ['cat,small, furry\nhen,bird', ['cat=small, furry', 'hen=bird']],
    ['cat,"says ""miaow"",\nsoftly"', ['cat=says "miaow",\nsoftly']],
    ['hola\t"Hi" in Spanish\ninch\t1"', ['hola="Hi" in Spanish', 'inch=1"']],
    ['tag,<b>bold</b> &amp;', ['tag=<b>bold</b> &amp;']],
    ['#html:false\ntag\t<b>bold</b>', ['tag=<b>bold</b>']],
    [
      '#html:true\n{{c1::caf&eacute;::drink}}\t"<img src=""a.png"">1 &lt; 2<br>&#x263a;&#33;[sound:a.mp3]"',
      ['café=1 < 2 ☺!'],
    ],
    ['constructor\n__proto__', ['constructor', '__proto__']],
  ])('reads %j', (file, entries) => {
    expect(read(file)).toEqual(entries);
  });
});

describe('skipped rows', () => {
  it('gives each its line and its reason', () => {
    const file = [
      'cat,"a pet\nwith\nwhiskers"',
      '1234,digits',
      '',
      ',orphan',
      'CAT,again',
      `${'a'.repeat(201)},long`,
      `owl,${'a'.repeat(10_001)}`,
      '"dog,open',
      'hen,"bird"',
    ].join('\r\n');
    const reasons = parseWordList(file).skipped.map(({ line, reason }) => `${line}: ${reason}`);
    expect(reasons).toEqual([
      '4: The word has no letter to guess.',
      '6: This row has no word.',
      '7: The word is a duplicate of line 1.',
      '8: The word is longer than 200 characters.',
      '9: The clue is longer than 10000 characters.',
      '10: A quote opens in this row and is never closed.',
    ]);
    expect(read(file)).toEqual(['cat=a pet\nwith\nwhiskers', 'hen=bird']);
  });

  it.each(['dog,"open\ncat,pet\nhen,bird', '"dog","open\n"cat","pet"\n"hen","bird"'])(
    'loses only the row with the open quote in %j',
    (file) => {
      expect(read(file)).toEqual(PETS);
      expect(skippedLines(file)).toEqual([1]);
    },
  );

  it('reports rows that two stray quotes have joined', () => {
    expect(parseWordList('"cat\ndog\ninch"\nhen').skipped).toEqual([
      { line: 1, reason: 'The word runs over 3 lines. Is a quote missing?' },
    ]);
  });
});

describe('bytes', () => {
  const text = 'œuf,l’été à 5 €\r\nStraße,road\r\n';
  const utf16 = (content) => Buffer.from(content, 'utf16le');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
    ['UTF-16LE', utf16(`\ufeff${text}`)],
    ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
  ])('reads %s', (_, bytes) => {
    expect(read(bytes)).toEqual(['œuf=l’été à 5 €', 'Straße=road']);
  });

  it('loses only the damaged row of a file that is marked as UTF-8', () => {
    const bytes = Buffer.concat([Buffer.from('\ufeffété\nca'), Buffer.from('\xe9\nhen', 'latin1')]);
    expect(read(bytes)).toEqual(['été', 'hen']);
    expect(skippedLines(bytes)).toEqual([2]);
  });

  it.each([
    ['an .xlsx', 'PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0[Content_Types].xml'],
    ['an .xls', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0'],
    ['a PDF', '%PDF-1.7\n'],
    ['rich text', '{\\rtf1\\ansi cat}'],
    ['a stray zero byte', 'cat,pet\0\nhen,bird\n'],
    ['Windows-1251', '\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n'],
  ])('says to save %s as CSV', (_, content) => {
    const bytes = Buffer.from(content, 'latin1');
    expectGameError(() => parseWordList(bytes), 'invalid-option', 'Save it as CSV');
  });

  it('skips one huge line in any script', () => {
    expect(parseWordList('кот '.repeat(4_000_000)).skipped).toEqual([
      { line: 1, reason: 'The word is longer than 200 characters.' },
    ]);
  });

  it('refuses what is too large, or is no file', () => {
    const size = 20 * 1024 * 1024 + 1;
    expectGameError(() => parseWordList(new Uint8Array(size)), 'too-large', '20 MB');
    expectGameError(() => parseWordList('a'.repeat(size)), 'too-large', '20 MB');
    expectGameError(() => parseWordList(null), 'invalid-option', 'text or bytes', 'null');
  });
});

describe('any text', () => {
  const runs = { seed: 1, numRuns: 500 };
  const pieces = [...'ab1é"""",,;\t \n\n\rﬁ\u0301\u200b', ' - ', 'word', '<b>', '#html:true\n'];
  const texts = (units) =>
    fc.string({ unit: fc.constantFrom(...units), maxLength: 40, size: 'max' });

  it('gives only words that Hangman accepts, each once', () => {
    const property = fc.property(texts(pieces), (file) => {
      const { entries: words } = parseWordList(file);
      if (words.length) expect(hangman.setup({ words }).listLength).toBe(words.length);
    });
    fc.assert(property, runs);
  });

  it('reads any typed list the same way again by its own layout', () => {
    const typed = [...'ab\n\n\n\t,:=|()', ' – ', '1. ', '• ', 'Word', 'Week 1', '  ', '{{c1::a}}'];
    const property = fc.property(texts(typed), (file) => {
      const { entries, layout } = parseWordList(file);
      expect(parseWordList(file, layout).entries).toEqual(entries);
    });
    fc.assert(property, runs);
  });

  it('reads back any quoted clue, and counts its lines', () => {
    const clues = fc.array(texts([...'a",;\t \n']), { minLength: 1, maxLength: 20 });
    const property = fc.property(clues, fc.constantFrom(',', ';', '\t'), (list, delimiter) => {
      const rows = list.map((clue, row) => `w${row}${delimiter}"${clue.replaceAll('"', '""')}"`);
      const file = [`word${delimiter}clue`, ...rows, '404'].join('\n');
      const { entries } = parseWordList(file);
      expect(entries.map(({ clue = '' }) => clue)).toEqual(list.map((clue) => clue.trim()));
      expect(skippedLines(file)).toEqual([1, file.split('\n').length]);
    });
    fc.assert(property, runs);
  });
});
