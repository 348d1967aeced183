import { expect, it } from 'vitest';
import { writeCsv } from './csv.js';
import { hardestFirst, markClass } from './marks.js';

const result = (word, won, wrong = '', hints = 0) => ({
  word,
  won,
  misses: wrong.length,
  hints,
  wrong: [...wrong],
  elapsedMs: 10_000,
});
const pupil = (name, startedAt, isFinished, ...results) => ({
  id: `p${startedAt}`,
  name,
  startedAt,
  isFinished,
  game: { results },
});
const list = (...words) => words.map((word) => ({ word }));

const marks = markClass(
  list('Cat', 'dog', 'owl', 'ice  cream', 'CAT'),
  [
    pupil('ann', 3, false, result('dog', false, 'xyz'), result('hen', true, 'q')),
    pupil('Ben', 2, false, result('Cat', true, '', 2), result('dog', true, 'z')),
    pupil('Ann', 1, true, result('ice cream', true, 'zz'), result('Cat', true)),
    { id: 'has only looked', isFinished: false },
  ],
  'en',
);

it('tells pupils of one name apart, and counts only the words that are in the list', () => {
  expect(
    marks.pupils.map(({ name, played, found, hints }) => [name, played, found, hints]),
  ).toEqual([
    ['Ann', 2, 2, 0],
    ['ann (2)', 1, 0, 0],
    ['Ben', 2, 2, 2],
  ]);
});

it('puts missed words first, then hinted ones, and those not yet played last', () => {
  const words = hardestFirst(marks.words);
  expect(words.map(({ word }) => word)).toEqual(['dog', 'Cat', 'ice  cream', 'hen', 'owl']);
  expect(words[0]).toMatchObject({ played: 2, found: 1, misses: 4, wrong: ['z', 'x', 'y'] });
});

it('writes a row for each pupil, and keeps the results of a removed word', () => {
  expect(writeCsv(marks).replaceAll('"', '').split('\r\n')).toEqual([
    '\ufeffName,Finished,Played,Found,Misses,Hints,Seconds,Cat,dog,owl,ice  cream,hen (removed)',
    'Ann,yes,2,2,2,0,20,found,,,found,',
    'ann (2),no,1,0,3,0,10,,missed,,,found',
    'Ben,no,2,2,1,2,20,found with hints,found,,,',
    '',
  ]);
});

it.each([
  ['=1+1', `"'=1+1"`],
  ['+a', `"'+a"`],
  ['-ing', `"'-ing"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  [' ＝1', `"' ＝1"`],
  ['a;=1+1', `"a;'=1+1"`],
  ['a",=1', '"a"",=1"'],
  ['Jean-Luc', '"Jean-Luc"'],
])('keeps %j as text in a spreadsheet, as a name and as a word', (text, cell) => {
  const [headings, row] = writeCsv(markClass(list(text), [pupil(text, 1, false)], 'en')).split(
    '\r\n',
  );
  expect(headings.endsWith(`,${cell}`)).toBe(true);
  expect(row.startsWith(`${cell},`)).toBe(true);
});
