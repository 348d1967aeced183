import AxeBuilder from '@axe-core/playwright';
import { hangmanLabels } from '@games/core/languages/es';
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

async function follow(page: Page, name: string) {
  const link = await copy(page, name);
  const friend = await page.context().newPage();
  // A friend has a storage of their own.
  await friend.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', { value: sessionStorage });
  });
  await friend.goto(link);
  await expect(game(friend)).toHaveAttribute('data-state', 'playing');
  await expect(friend.locator('[data-pending]')).toHaveCount(0);
  return friend;
}

test.describe('the link and the code are of the game on screen', () => {
  test('after New board', async ({ page }) => {
    await visit(page, '/flood-it/#seed=a&size=6');
    await button(page, 'New board').click();
    expect(await copy(page, 'Copy code')).toContain('seed="a~1" size={6}');
    const shapes = await drawing(page);
    expect(await drawing(await follow(page, 'Copy link'))).toEqual(shapes);
  });

  test('after the game’s own settings and switch', async ({ page }) => {
    await visit(page, '/flood-it/#seed=a&settings=true');
    await game(page).getByRole('switch', { name: 'Marks' }).click();
    await button(page, 'Settings').click();
    await game(page).getByLabel('Size').selectOption('6 × 6');
    await game(page).getByLabel('Difficulty').selectOption('Hard');
    await button(page, 'Start').click();
    await expect(page).toHaveURL(/#seed=a%7E1&size=6&difficulty=hard&marks=true&settings=true$/);

    await field(page, 'Marks on colours').uncheck();
    await expect(game(page).getByRole('switch', { name: 'Marks' })).not.toBeChecked();
  });

  for (const id of ['robot-race', 'snow-quest']) {
    test(`after Play again in ${id}`, async ({ page }) => {
      await visit(page, `/${id}/#seed=demo`);
      await finish(page);
      await button(page, 'Play again').press('Enter');
      await expect(field(page, 'Seed')).toHaveValue('demo~1');
      expect(await copy(page, 'Copy link for players')).toContain('seed=demo%7E1');
    });
  }

  test('after Next word, with a way back to the first', async ({ page }) => {
    await visit(page, '/hangman/#seed=a');
    const clue = (each: Page) => game(each).getByText(/^Clue: /);
    const first = await clue(page).innerText();
    await finish(page);
    await button(page, 'Next word').press('Enter');
    expect(await copy(page, 'Copy code')).toContain('round={1}');
    const second = await clue(page).innerText();
    await expect(clue(await follow(page, 'Copy link'))).toHaveText(second);
    await page.bringToFront();
    await expect(clue(await follow(page, 'Copy link for players'))).toHaveText(first);

    await page.bringToFront();
    await button(page, 'Begin at the first word').click();
    await expect(clue(page)).toHaveText(first);
  });

  test('after Two players, whose word stays out of sight', async ({ page }) => {
    await visit(page, '/hangman/');
    await button(page, 'Two players').click();
    await page.getByLabel('Secret word for the other player').pressSequentially('zyzzyva');
    await button(page, 'Start').click();
    expect(await copy(page, 'Copy code')).toContain('word="zyzzyva"');
    expect(page.url() + (await page.content())).not.toContain('zyzzyva');

    const friend = await follow(page, 'Copy link for players');
    for (const letter of 'zyva') await button(friend, letter).click();
    await expect(game(friend)).toHaveAttribute('data-state', 'won');
  });
});

test('a link for players offers Two players, unless it is turned off', async ({ page }) => {
  await visit(page, '/hangman/#seed=a&view=game');
  await expect(button(page, 'Two players')).toBeVisible();
  await visit(page, '/hangman/#seed=a&view=game&settings=false');
  await expect(button(page, 'Two players')).toHaveCount(0);
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 1280, height: 720 },
]) {
  test(`links for players fit the first screen at ${viewport.width} pixels`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const id of GAMES) {
      await visit(page, `/${id}/#seed=a&view=game`);
      await expect(game(page)).toBeInViewport({ ratio: 1 });
      for (const part of ['board', 'pad', 'tools']) {
        await expect(page.locator(`[data-part=${part}]`)).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}

for (const [surface, colorScheme] of [
  ['#ffeedd', 'dark'],
  ['#201040', 'light'],
] as const) {
  test(`a surface of ${surface} alone is readable on a ${colorScheme} page`, async ({ page }) => {
    await visit(page, '/hangman/');
    await openSection(page, 'Theme');
    await field(page, 'Surface').fill(surface);
    const friend = await follow(page, 'Copy link for players');
    await friend.emulateMedia({ colorScheme });
    const { violations, passes } = await new AxeBuilder({ page: friend })
      .include('[data-game]')
      .withRules('color-contrast')
      .analyze();
    expect(violations).toEqual([]);
    expect(passes).toHaveLength(1);
  });
}

test('controls say what they do', async ({ page }) => {
  await visit(page, '/flood-it/#seed=a');
  await field(page, 'Seed').fill('');
  await expect(field(page, 'Seed')).toHaveAccessibleDescription(/the last seed stays/);
  expect(await copy(page, 'Copy link')).toMatch(/#seed=a$/);

  await field(page, 'Board ID').fill('3x2:012120,5');
  await expect(page.getByText('The board ID decides the board: 3 by 2')).toBeVisible();
  for (const name of ['Seed', 'Size', 'Colours', 'Difficulty']) {
    await expect(field(page, name)).toBeDisabled();
  }
  await button(page, 'Deal from the seed').click();
  await expect(field(page, 'Size')).toBeEnabled();

  await visit(page, '/robot-race/');
  await field(page, 'Robot 2 name').fill('');
  await expect(field(page, 'Robot 2 name')).toHaveAccessibleDescription(/^Robot 2 name must be/);
});

test('a link for players is worded as its words, unless another wording is chosen', async ({
  page,
}) => {
  await visit(page, '/hangman/#seed=a&locale=Spanish');
  await expect(
    button(await follow(page, 'Copy link for players'), hangmanLabels.hint),
  ).toBeVisible();

  await page.bringToFront();
  await field(page, 'Wording').selectOption('English');
  const friend = await follow(page, 'Copy link for players');
  await expect(button(friend, 'Hint')).toBeVisible();
  await expect(button(friend, 'ñ')).toBeVisible();
});

test('a translation that does not load is owned up to, and the game is in English', async ({
  page,
  faults,
}) => {
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    const isSpanish = (await response.text()).includes(hangmanLabels.howToPlay);
    await (isSpanish ? route.abort() : route.fulfill({ response }));
  });
  await visit(page, '/hangman/#seed=a&locale=es&view=game');
  await expect(page.getByText('The translation did not load.')).toBeVisible();
  await expect(button(page, 'Hint')).toBeVisible();
  expect(faults.splice(0)).toContainEqual(expect.stringContaining('Failed to load'));
});
