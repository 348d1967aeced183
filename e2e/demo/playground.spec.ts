import { expect, type Page } from '@playwright/test';
import {
  button,
  copy,
  drawing,
  field,
  finish,
  game,
  GAMES,
  openSection,
  test,
  visit,
} from './site.js';

test.use({ reducedMotion: 'reduce' });

for (const id of GAMES) {
  test(`${id} plays to its end`, async ({ page }) => {
    await visit(page, `/${id}/#seed=demo`);
    await finish(page);
  });
}

test('the code and the link are exactly the set-up', async ({ page, context }) => {
  await visit(page, '/flood-it/');
  await field(page, 'Seed').fill('a "b" & c');
  await field(page, 'Size').fill('6');
  await field(page, 'Difficulty').selectOption('Hard');
  await field(page, 'Marks on colours').check();
  await openSection(page, 'Aids');
  await field(page, 'Hints').uncheck();
  await openSection(page, 'Theme');
  await field(page, 'Surface').fill('#ffeedd');
  await expect(game(page).locator('> div')).toHaveCSS('background-color', 'rgb(255, 238, 221)');
  await expect(button(page, 'Hint')).toHaveCount(0);

  const code = await copy(page, 'Copy code');
  expect(code).toBe(`import { FloodIt } from '@games/react/flood-it';
import '@games/react/styles.css';
import type { CSSProperties } from 'react';

export function Game() {
  return (
    <FloodIt
      seed={'a "b" & c'}
      size={6}
      difficulty="hard"
      marks
      controls={{ hint: false }}
      style={{ '--games-surface': '#ffeedd' } as CSSProperties}
    />
  );
}
`);
  const link = await copy(page, 'Copy link');
  await expect(page).toHaveURL(link);
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(field(friend, 'Size')).toHaveValue('6');
  expect(await drawing(friend)).toEqual(await drawing(page));
  expect(await copy(friend, 'Copy code')).toBe(code);
});

test('an untouched playground has a seed in its address, and follows a new address', async ({
  page,
}) => {
  await visit(page, '/flood-it/?size=5&utm_source=friend');
  await expect(page).toHaveURL(/\/flood-it\/#seed=\w+&size=5$/);
  await visit(page, '/flood-it/#size=9');
  await expect(field(page, 'Size')).toHaveValue('9');
});

for (const [address, cause] of [
  ['/flood-it/#size=0&seed=mine', 'size must be a whole number from 2 to 100, but is "0".'],
  ['/flood-it/#board=2x2:1111', 'already one colour'],
  ['/flood-it/#accent=url(x)', 'accent must be a colour'],
  ['/robot-race/#name1=', 'name must be text of 1 to 40 characters'],
  ['/snow-quest/?difficulty=<img src=x>', 'one of easy, normal, hard, but is "<img src=x>"'],
  ['/hangman/#__proto__=%', 'There is no option called "__proto__".'],
  ['/hangman/#words=W1siY2F0', 'may have been cut short'],
  ['/hangman/#words=W1s3XV0', 'words[0]'],
]) {
  test(`${address} gives a message and the default game`, async ({ page }) => {
    await visit(page, address);
    await expect(page.getByRole('main').getByRole('alert')).toContainText(cause);
    await expect(game(page)).toHaveAttribute('data-state', 'playing');
    await expect(field(page, 'Seed')).not.toHaveValue('mine');
  });
}

test('a bad value is explained beside its field, and the game goes on', async ({ page }) => {
  await visit(page, '/hangman/');
  await field(page, 'Language').fill('e');
  await expect(field(page, 'Language')).toHaveAccessibleDescription(/a language tag/);
  await expect(game(page)).toHaveAttribute('data-state', 'playing');
  await field(page, 'Language').pressSequentially('s');
  await expect(button(page, 'ñ')).toBeVisible();
});

test.describe('a word list', () => {
  test.beforeEach(async ({ page }) => {
    await visit(page, '/hangman/');
    await openSection(page, 'Your own words');
  });

  async function drop(page: Page, name: string, text: string) {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await page.getByLabel('Paste a list').dispatchEvent('drop', { dataTransfer });
  }

  test('is pasted, and a link for players carries it unseen', async ({ page, context }) => {
    await page.getByLabel('Paste a list').fill('word,clue\nёж,<b>spiky</b>\n1234,digits');
    await expect(page.getByText('Read 1 word, and skipped 2 rows.')).toBeVisible();
    await expect(page.getByRole('group', { name: 'Skipped' })).toContainText(
      'Line 3 The word has no letter to guess.',
    );
    await expect(game(page)).toContainText('Clue: <b>spiky</b>');

    const pupil = await context.newPage();
    await pupil.goto(await copy(page, 'Copy link for players'));
    await expect(game(pupil)).toContainText('Clue: <b>spiky</b>');
    expect(decodeURIComponent(pupil.url()) + (await pupil.content())).not.toContain('ёж');
    await finish(pupil);
  });

  test('is dropped or chosen, and a file that is not text changes nothing', async ({ page }) => {
    await drop(page, 'pets.csv', 'cat;purrs\ncat;again');
    await expect(page.getByText('Read 1 word from pets.csv, and skipped 1 row.')).toBeVisible();
    const buffer = Buffer.from('PK\x03\x04\0\0\0\0');
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'a.xlsx', mimeType: 'application/zip', buffer });
    await expect(page.getByText('Save it as CSV')).toBeVisible();
    await expect(game(page)).toContainText('Clue: purrs');
  });

  test('survives a reload when long, and says when it is too long for a link', async ({ page }) => {
    const list = (length) =>
      Array.from({ length }, (_, index) => `word${index},a clue for it`).join('\n');
    await drop(page, 'long.csv', list(1000));
    await expect.poll(() => page.url().length).toBeGreaterThan(30_000);
    await page.reload();
    await expect(game(page)).toContainText('1/1000');

    await openSection(page, 'Your own words');
    await drop(page, 'huge.csv', list(20_000));
    await expect(page.getByText('too long for a link')).toBeVisible();
    await expect(button(page, 'Copy link')).toBeDisabled();
    expect(await copy(page, 'Copy code')).toContain("'word19999'");
  });
});
