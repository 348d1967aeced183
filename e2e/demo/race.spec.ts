import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { button, copy, game, test, visit } from './site.js';

const standings = (page: Page) => page.locator('[data-part=standings]');
const rows = (page: Page) => standings(page).getByRole('listitem');
const result = (page: Page) => page.getByRole('group', { name: 'Result' });

test.use({ reducedMotion: 'reduce' });

test('three friends finish a race through a reload, and start a rematch', async ({
  page: ana,
  browser,
  faults,
}) => {
  await visit(ana, '/friend/');
  await ana.getByLabel('Your name').fill('Ana');
  await ana.getByRole('button', { name: 'Hangman race' }).click();
  await expect(button(ana, 'Start the race')).toBeDisabled();
  const link = await copy(ana, 'Copy link');

  async function join(name: string, address: string) {
    const viewport = { width: 390, height: 664 };
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(address);
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join').click();
    await expect(standings(page)).toContainText('Waiting for the start');
    return page;
  }
  const [ben, cat] = [await join('Ben', link), await join('<b>雪</b>', `${link}.`)];
  const all = [ana, ben, cat];
  await expect(rows(ana)).toHaveCount(3);
  await expect(standings(ana)).toContainText('<b>雪</b>');
  await button(ana, 'Start the race').click();
  await expect(ben.getByRole('timer')).toBeVisible();
  for (const page of all) await expect(game(page)).toHaveAttribute('data-state', 'playing');
  await expect(ben).toHaveTitle(/^Your turn/);
  await expect(game(ben)).toBeInViewport({ ratio: 1 });

  async function guess(page: Page, letters: string) {
    for (const letter of letters) {
      if (await result(page).isVisible()) return;
      await game(page).press(letter);
      const key = page.getByRole('button', {
        name: new RegExp(`^${letter}, `),
        includeHidden: true,
      });
      await expect(key).toHaveCount(1);
    }
  }
  // These are the rarest letters of the list, so they lose whatever the word is.
  await guess(cat, 'xjfyzmgvwdhlnkc');
  const word = /The secret word was (\w+)/.exec(await game(cat).innerText())[1];
  const letters = [...new Set(word)].join('');
  await expect(standings(ben)).toContainText('1 of 3 finished');
  await expect(game(ben)).not.toContainText(word);

  await guess(ben, `x${letters[0]}`);
  await expect(rows(ana).filter({ hasText: 'Ben' }).getByRole('img')).toHaveAccessibleName(
    /^[1-9]\d% done/,
  );
  await ben.reload();
  await expect(button(ben, 'x, incorrect')).toBeVisible();
  await guess(ben, letters.slice(1));
  await guess(ana, letters);

  for (const [index, page] of all.entries()) {
    await expect(standings(page)).toContainText(`Place ${index + 1} of 3`);
  }
  await expect(rows(cat)).toContainText([/Ana.*0 misses/, /Ben.*1 miss/, /\(you\).*Not won/]);
  expect((await new AxeBuilder({ page: ana }).analyze()).violations).toEqual([]);

  await button(ana, 'Play again').press('Enter');
  await expect(standings(ben)).toContainText('Rematch: 1 of 3');
  for (const page of [ben, cat]) await button(page, 'Play again').press('Enter');
  for (const page of all) await expect(standings(page)).toContainText('0 of 3 finished');
  for (const page of [ben, cat]) await page.context().close();
});
