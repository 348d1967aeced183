import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, copy, game, openSection, test, visit } from './site.js';

test.use({ reducedMotion: 'reduce' });

async function makeClass(page: Page) {
  await visit(page, '/hangman/#seed=a&maxMisses=2');
  await openSection(page, 'Your own words');
  await page.getByLabel('Paste a list').fill('ox,Pulls\nbee,Buzzes\nkat,Purrs');
  await expect(page.getByText('Read 3 words')).toBeVisible();
  await page.getByLabel('A title for your pupils').fill('Animals');
  await button(page, 'Make a class link and report').click();
}

async function join(page: Page, name: string) {
  await game(page).getByRole('textbox', { name: /name/i }).fill(name);
  await page.keyboard.press('Enter');
}

/** Plays from the word at place `from` to that at `to`, with the guesses given for each clue. */
async function play(page: Page, guesses: Record<string, string>, from = 1, to = 3) {
  for (let place = from; place <= to; place++) {
    await expect(game(page)).toHaveAttribute('data-state', /playing|won|lost/);
    if (await button(page, 'Next word').isVisible()) await button(page, 'Next word').press('Enter');
    await expect(game(page)).toContainText(`${place}/3`);
    const clue = await game(page)
      .getByText(/^Clue: /)
      .innerText();
    for (const letter of guesses[clue.slice('Clue: '.length)]) {
      await button(page, letter === '?' ? 'Hint' : letter).press('Enter');
    }
    await expect(game(page)).toHaveAttribute('data-state', /won|lost/);
  }
}

const rows = (page: Page, name: RegExp) =>
  page
    .getByRole('table', { name })
    .locator('tbody tr')
    .evaluateAll((found: HTMLTableRowElement[]) =>
      found.map((row) => [...row.cells].map((cell) => cell.innerText.trim())),
    );

test('three pupils finish a list through a mended word, and the report is true', async ({
  page,
  browser,
}) => {
  await makeClass(page);
  await expect(page.getByText('Nobody has begun.')).toBeVisible();
  const link = await copy(page, 'Copy link for pupils');
  expect(link).not.toContain('key=');
  const open = async (address: string) => {
    const phone = await browser.newPage({ viewport: { width: 390, height: 664 } });
    await phone.goto(address);
    return phone;
  };

  // Ann and Ben share a tablet, and Ben has played one word when the list is mended.
  const tablet = await open(link);
  await join(tablet, 'Ann');
  await play(tablet, { Pulls: 'ox', Buzzes: 'zbe', Purrs: 'cs' });
  await tablet.getByLabel('Who is playing').selectOption('Someone else');
  await join(tablet, 'Ben');
  const ben = { Pulls: 'o?', Buzzes: 'zq', Purrs: 'at?' };
  await play(tablet, ben, 1, 1);
  await expect(game(tablet)).not.toContainText('Ann');

  await page.reload();
  await expect(page.getByText('1 of 2 finished.')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Ben/ })).toContainText('Played 1 of 3');
  await page.getByLabel('Word 3').fill('cat');
  await button(page, 'Save the list').click();
  await expect(page.getByText('Saved.')).toBeVisible();

  await tablet.reload();
  await play(tablet, ben, 2);
  const phone = await open(`${link}).`);
  await join(phone, '=Cy');
  await play(phone, { Pulls: 'ox', Buzzes: 'zy', Purrs: 'cat' });
  await expect(game(phone)).toContainText('you found 2 of 3');

  await page.reload();
  await expect(page.getByText('3 of 3 finished.')).toBeVisible();
  const pupils = (await rows(page, /^Pupils/)).map((row) => row.toSpliced(4, 1).slice(0, 5));
  expect(pupils).toEqual([
    ['=Cy', 'Finished', '2 of 3', '0', 'bee'],
    ['Ann', 'Finished', '2 of 3', '0', 'cat'],
    ['Ben', 'Finished', '2 of 3', '2', 'bee'],
  ]);
  expect((await rows(page, /^Words/)).map((row) => row.slice(0, 4))).toEqual([
    ['bee', '1 of 3', '0', '1.7'],
    ['cat', '2 of 3', '1', '0.7'],
    ['ox', '3 of 3', '1', '0.0'],
  ]);

  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);

  const saving = page.waitForEvent('download');
  await button(page, 'Download CSV').click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe('Animals.csv');
  expect(readFileSync(await file.path(), 'utf8').split('\r\n')[1]).toMatch(
    /^"'=Cy","yes",3,2,2,0,\d+,"found","missed","found"$/,
  );

  await button(page, 'Remove Ann').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('2 of 2 finished.')).toBeVisible();
  await button(page, 'Delete the class').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete the class' }).click();
  await expect(page.getByText('The class is deleted')).toBeVisible();
  await phone.reload();
  await expect(game(phone).getByRole('group', { name: 'Standings' })).toContainText('expired');
  await Promise.all([tablet.close(), phone.close()]);
});

test('on a static host the teacher is told why there is no report, and has the link for players', async ({
  page,
}) => {
  await page.route('**/contests/', (route) => route.fulfill({ body: '<!doctype html>' }));
  await makeClass(page);
  await expect(page.getByText('A report needs a server')).toBeVisible();
  await page.goto(await copy(page, 'Copy link for players'));
  await play(page, { Pulls: 'ox', Buzzes: 'be', Purrs: 'kat' });
  expect(await copy(page, 'Copy result')).toContain('you found 3 of 3');
});
