import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button, copy, game, test, visit } from './site.js';

const problems = (page: Page) => page.getByRole('group', { name: 'Problems' });
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function say(page: Page, line: string) {
  await box(page, 'Command').fill(line);
  await page.keyboard.press('Enter');
}

test('a writer adds a place, keeps it, and leaves with a link and a file', async ({
  page,
  context,
}) => {
  await visit(page, '/builder/');
  await button(page, 'Empty square, north of lane').click();
  await box(page, 'Name the new place').fill('Duck Pond');
  await page.keyboard.press('Enter');
  await expect(problems(page)).toContainText('places.duck-pond.first');
  await expect(button(page, 'Copy link for players')).toBeDisabled();
  await page.keyboard.type('Three ducks, in committee.');
  await expect(problems(page)).toContainText('No problems');

  await page.reload();
  await expect(button(page, 'Duck Pond')).toBeVisible();
  await expect(button(page, 'Copy link for players')).toBeEnabled();
  await say(page, 'north');
  await expect(game(page)).toContainText('Three ducks');
  await expect(page.getByRole('region', { name: 'The embed' })).toContainText(
    'story-src="garden.json"',
  );
  const saving = page.waitForEvent('download');
  await button(page, 'Save the file').click();
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8')).map.rows[0]).toEqual([
    null,
    'duck-pond',
    null,
  ]);

  const link = await copy(page, 'Copy link for players');
  const player = await context.newPage();
  await player.goto(link);
  await say(player, 'north');
  await expect(game(player)).toContainText('Three ducks');
  await player.goto(link.slice(0, -40));
  await expect(player.getByText('may have been cut short')).toBeVisible();
});

test('a problem leads to its field, and no draft is lost to another', async ({ page }) => {
  await visit(page, '/builder/');
  await button(page, 'Whole text').click();
  const text = box(page, 'The story as JSON');
  await text.fill((await text.inputValue()).replace('"at": "lane"', '"at": "moon"'));
  await problems(page)
    .getByRole('button', { name: /no place called "moon"/ })
    .click();
  const at = page.getByRole('combobox', { name: 'at' });
  await expect(at).toBeFocused();
  await at.selectOption('garden');
  await expect(problems(page)).toContainText('The straw hat can never be had');

  await button(page, 'The Late Light').click();
  await button(page, 'SnowQuest').click();
  await expect(game(page)).toHaveAttribute('data-game', 'snow-quest');
  await button(page, 'Your draft 1: The Locked Garden').click();
  await expect(problems(page)).toContainText('The straw hat can never be had');
});

test('an id follows its name, and a mistake in the JSON is shown', async ({ page }) => {
  await visit(page, '/builder/');
  await box(page, 'name').fill('High Street');
  await page.getByRole('button', { name: /Change it to/ }).click();
  await expect(game(page)).toContainText('High Street');
  await expect(problems(page)).toContainText('No problems');
  await button(page, 'Whole text').click();
  const text = box(page, 'The story as JSON');
  expect(await text.inputValue()).not.toContain('"lane"');

  await text.fill((await text.inputValue()).replace('Home for Tea', 'Home for "Tea"'));
  await text.evaluate((field) => (field.scrollTop = 0));
  await problems(page)
    .getByRole('button', { name: /quotation mark/ })
    .click();
  const shown = await text.evaluate((it: HTMLTextAreaElement) => [
    it.value.slice(it.selectionStart, it.selectionEnd),
    it.scrollTop,
  ]);
  expect(shown[0]).toContain('"Tea"');
  expect(shown[1]).toBeGreaterThan(500);
});

test('the proof plays itself', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/builder/');
  await button(page, 'Watch the proof').click();
  await page.clock.runFor(10_000);
  await expect(game(page)).toHaveAttribute('data-state', 'won');
});

test('The Late Light keeps its game through a reload', async ({ page }) => {
  await visit(page, '/adventure/');
  await button(page, 'Take fork').click();
  await page.reload();
  await expect(page.getByRole('group', { name: 'Backpack' })).toContainText('tuning fork');
});
