import { expect, type Page } from '@playwright/test';
import { at, button, copy, game, openSection, test, visit } from './site.js';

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

test('an old file is read with a doubt, and again in another encoding', async ({ page }) => {
  await choose(page, Buffer.from('ni\xf1o,boy\nma\xf1ana,tomorrow\ncoraz\xf3n,heart', 'latin1'));
  await expectCells(page, ['niño', 'boy', 'mañana', 'tomorrow', 'corazón', 'heart']);
  await expect(page.getByRole('list', { name: 'To check' })).toContainText('niño');
  await field(page, 'Encoding').selectOption('Central European (Windows)');
  await expectCells(page, ['nińo', 'boy', 'mańana', 'tomorrow', 'corazón', 'heart']);
  await expect(page.getByRole('list', { name: 'To check' })).toBeHidden();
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

test('the first row is one tap to drop, and edits of cells outlast that', async ({ page }) => {
  await paste(page, 'Vogel,Oiseau\nHund,Chien\n123,456\nKatze,Chat');
  await field(page, 'Clue 2').fill('Un chien');
  await expect(page.getByRole('group', { name: 'Skipped' })).toContainText('Line 3');
  await button(page, 'Drop the first row').click();
  await expectCells(page, ['Hund', 'Un chien', 'Katze', 'Chat']);

  await field(page, 'Word 2').fill('hund ');
  await expect(page.getByText('Row 2 repeats row 1, “Hund”')).toBeVisible();
  await expect(field(page, 'Word 2')).toHaveAttribute('aria-invalid', 'true');
});

test('each list has its own language, and keeps it through an edit and a reload', async ({
  page,
}) => {
  const language = field(page, 'Words are in');
  await paste(page, '学校,がっこう');
  await expect(language).toHaveValue('ja');
  await paste(page, 'Español,Inglés\nperro,dog\ngato,cat');
  await expect(page).toHaveURL(/locale=es/);

  await page.reload();
  await openSection(page, 'Your own words');
  await field(page, 'Word 1').fill('perra');
  await expect(language).toHaveValue('es');
  await paste(page, 'otter\nheron');
  await expect(language).toHaveValue('en');
});

test('pupils get the whole list, and go on when a word is mended', async ({ page, browser }) => {
  await paste(page, 'a,1\nb,2\nc,3\nd,4');
  await expectCells(page, [...'a1b2c3d4']);
  const solve = async (each: Page) => {
    await button(each, 'Hint').press('Enter');
    await button(each, 'Next word').press('Enter');
  };
  await solve(page);
  await solve(page);
  const snippet = await copy(page, 'Copy for a web page');

  const pupil = await browser.newPage();
  await pupil.goto(await copy(page, 'Copy link for players'));
  await expect(game(pupil)).toContainText('1/4');
  await solve(pupil);
  await expect(game(pupil)).toContainText('2/4');

  // The new letter changes the list's language too.
  await openSection(page, 'Options');
  await field(page, 'Wording').selectOption('English');
  await openSection(page, 'Your own words');
  const played = await game(pupil)
    .getByText(/^Clue: /)
    .innerText();
  await field(page, `Word ${played === 'Clue: 1' ? 2 : 1}`).pressSequentially('ñ');
  await expect(field(page, 'Words are in')).toHaveValue('es');
  await pupil.goto(await copy(page, 'Copy link for players'));
  await expect(button(pupil, 'ñ')).toBeVisible();
  await expect(game(pupil)).toContainText(/2\/4\s*Wins\s*1/);
  const keyOf = (html: string) => /storage-key="(.+)"/.exec(html)[1];
  expect(keyOf(await copy(page, 'Copy for a web page'))).toBe(keyOf(snippet));
  await pupil.close();
});

test('a link that a message has damaged gives the game, or a word to the pupil', async ({
  page,
}) => {
  await paste(page, 'niño,boy');
  await expect(field(page, 'Words are in')).toHaveValue('es');
  const link = await copy(page, 'Copy link for players');
  for (const ending of [').', '&hint=fal']) {
    await page.goto('about:blank');
    await page.goto(link + ending);
    await expect(game(page)).toContainText('Pista: boy');
    await expect(page.getByRole('region', { name: 'Playground' })).toHaveCount(0);
  }
  await page.goto(link.slice(0, -5));
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'Este enlace está incompleto',
  );
  await expect(game(page)).toHaveCount(0);
});
