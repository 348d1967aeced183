import { expect, type Page } from '@playwright/test';
import { at, button, copy, game, test, visit } from './site.js';

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const paste = (page: Page, text: string) => page.getByLabel('Paste a list').fill(text);
const choose = (page: Page, buffer: Buffer) =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
const cells = (page: Page) =>
  page
    .getByRole('group', { name: 'Read', exact: true })
    .getByRole('textbox')
    .evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ value }) => value));
const expectCells = (page: Page, values: string[]) =>
  expect.poll(() => cells(page)).toEqual(values);

test.use({ reducedMotion: 'reduce' });

test.beforeEach(async ({ page }) => {
  await visit(page, '/hangman/');
  await page.locator('summary', { hasText: 'Your own words' }).click();
});

test('a workbook is read, its letters choose the language, and another sheet can be chosen', async ({
  page,
}) => {
  await page.getByLabel('Choose a file').setInputFiles('packages/core/test/workbooks/animals.xlsx');
  await expect(page.getByText('Read 4 words from animals.xlsx')).toBeVisible();
  await expect(page.getByRole('list', { name: 'To check' })).toContainText('has 2 sheets');
  await expect(field(page, 'Words are in')).toHaveValue('es');
  await expect(button(page, 'ñ')).toBeVisible();

  await field(page, 'Sheet').selectOption('Week 2');
  await expectCells(page, ['rojo', 'red', 'azul', 'blue']);
});

test('a doubt is settled by setting the header and the columns', async ({ page }) => {
  await paste(page, 'question,answer\nhot,cold');
  await expect(page.getByRole('list', { name: 'To check' })).toContainText('may be a heading');
  await field(page, 'The first row is a heading').click();
  await expectCells(page, ['cold', 'hot']);
  await expect(page.getByRole('list', { name: 'To check' })).toBeHidden();

  await field(page, 'Words').selectOption('Column 1');
  await expect(game(page)).toContainText('Clue: cold');
  await button(page, 'Undo these choices').click();
  await expectCells(page, ['question', 'answer', 'hot', 'cold']);
});

test('an old file is read once it has an encoding or a language', async ({ page }) => {
  await choose(page, Buffer.from('k\xf5,stone', 'latin1'));
  await expectCells(page, ['kõ', 'stone']);
  await field(page, 'Encoding').selectOption('Central European (Windows)');
  await expectCells(page, ['kő', 'stone']);

  await choose(page, Buffer.from('\xea\xee\xf8\xea\xe0,cat', 'latin1'));
  await expect(page.getByText('no language or encoding is set')).toBeVisible();
  await field(page, 'Words are in').selectOption('ru');
  await expectCells(page, ['кошка', 'cat']);
});

test('rows are typed under a file, edited, added and removed, and survive a reload', async ({
  page,
}) => {
  await choose(page, Buffer.from('perro\ncasa'));
  await expectCells(page, ['perro', '', 'casa', '']);
  await page.getByLabel('Paste a list').press('ControlOrMeta+End');
  await page.keyboard.type('\ngato, cat');
  await expectCells(page, ['perro', '', 'casa', '', 'gato', 'cat']);

  await field(page, 'Clue 1').pressSequentially('a dog');
  await button(page, 'Remove row 2').click();
  await button(page, 'Add a word').click();
  await page.keyboard.type('el sol');
  await page.keyboard.press('Tab');
  await page.keyboard.type('the sun');
  await expect(game(page)).toContainText('1/3');
  const words = Buffer.from('[["perro","a dog"],["gato","cat"],["el sol","the sun"]]');
  await expect.poll(() => page.url()).toContain(words.toString('base64url'));

  await page.reload();
  await page.locator('summary', { hasText: 'Your own words' }).click();
  await expectCells(page, ['perro', 'a dog', 'gato', 'cat', 'el sol', 'the sun']);
});

test('a language that the teacher chose outlasts the next list', async ({ page }) => {
  await field(page, 'Words are in').selectOption('de');
  await paste(page, 'niño');
  await button(page, 'Its letters suggest Spanish (Español). Use that.').click();
  await expect(field(page, 'Words are in')).toHaveValue('es');
});

test('a link may name its language', async ({ page }) => {
  await visit(page, '/hangman/#locale=Spanish');
  await expect(button(page, 'ñ')).toBeVisible();
});

test('the snippet plays the same list on a bare page', async ({ page }) => {
  await paste(page, 'niño | <b>"a" & \'b\'</b>');
  await expect(field(page, 'Words are in')).toHaveValue('es');
  const snippet = await copy(page, 'Copy for a web page');
  expect(snippet).toMatch(/locale="es"\s+lang="es"/);

  const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${snippet}`;
  await page.route('**/class.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(at('/class.html'));
  await expect(game(page)).toContainText('<b>"a" & \'b\'</b>');
  await expect(button(page, 'ñ')).toBeVisible();
});
