import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectFailure, key, scriptFor, spell, test } from './site.js';

const hangman = (attributes: string) =>
  `${scriptFor('hangman')}<games-hangman ${attributes}></games-hangman>`;

test('reads words from beside the page, in the locale, and only once', async ({ page, site }) => {
  site.files['/class/week3.csv'] = Buffer.from('Palabra;Pista\r\nniño;child\r\n', 'latin1');
  const root = await site.open(hangman('words-src="week3.csv" locale="es" encoding="latin1"'));
  await expect(root).toContainText('child');
  await key(root, 'ñ').click();
  await page.locator('games-hangman').evaluate((tag) => tag.setAttribute('drawing', 'snowman'));
  await spell(root, 'nio');
  expect(site.requests.slice(2).sort()).toEqual(['/class/week3.csv', '/games/word-list.js']);
});

test('takes a layout, and a word reader that the page has loaded itself', async ({ site }) => {
  const layout = `words-layout='{"header":false,"wordColumn":1,"clueColumn":0}'`;
  await spell(
    await site.open(scriptFor('word-list') + hangman(`words="gato,cat" ${layout}`)),
    'cat',
  );
  expect(site.requests.filter((path) => path.endsWith('word-list.js'))).toHaveLength(1);
});

test('a slow file never replaces a later one', async ({ page, site }) => {
  let arrive: (text: string) => void;
  site.files['/slow.txt'] = new Promise((resolve) => (arrive = resolve));
  site.files['/quick.txt'] = 'dog';
  const root = await site.open(hangman('words-src="/slow.txt"'));
  await page
    .locator('games-hangman')
    .evaluate((tag) => tag.setAttribute('words-src', '/quick.txt'));
  await key(root, 'd').click();
  const arrived = page.waitForResponse('**/slow.txt');
  arrive('cat');
  await (await arrived).finished();
  await spell(root, 'og');
});

for (const [attributes, files, message] of [
  ['words-src="/a.csv"', {}, 'words-src "/a.csv" could not be loaded: its server answered 404'],
  ['words-src="/a.html"', { '/a.html': 'Sign in' }, 'it is a web page'],
  ['words-src="/a.csv"', { '/a.csv': '' }, /words/],
  ['words-src="/a.csv"', { '/a.csv': Buffer.from('niño', 'latin1') }, /encoding.*UTF-8/],
  ['words-src="/a.csv" words="cat"', {}, 'not both'],
  ['words="cat"', { '/games/word-list.js': 404 }, 'word-list.js could not be loaded'],
] as const) {
  test(`says: ${message}`, async ({ site }) => {
    Object.assign(site.files, files);
    await expectFailure(site, await site.open(hangman(attributes)), message);
  });
}

test('tries a failed load again when the attribute is set again', async ({ page, site }) => {
  const root = await site.open(hangman('words-src="/a.csv"'));
  await expectFailure(site, root, '404');
  site.files['/a.csv'] = 'cat';
  await page.locator('games-hangman').evaluate((tag) => tag.setAttribute('words-src', '/a.csv'));
  await spell(root, 'cat');
});

test('reads an Excel workbook, and gives its doubts to the console', async ({ site }) => {
  site.files['/animals.xlsx'] = readFileSync('packages/core/test/workbooks/animals.xlsx');
  const root = await site.open(hangman('words-src="/animals.xlsx" locale="es"'));
  await expect(root).toContainText(/spider|penguin|true|the cat/);
  expect(site.complaints.splice(0)).toEqual([expect.stringContaining('has 2 sheets')]);
});
