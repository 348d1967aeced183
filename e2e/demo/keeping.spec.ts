import { expect, type Locator, type Page } from '@playwright/test';
import { playTurn } from '../players.js';
import { button, copy, drawing, field, game, GAMES, test, visit } from './site.js';

test.use({ reducedMotion: 'reduce' });

/** What shows how far each game has come, and does not tick. */
const PLACES: Record<string, (root: Locator) => Promise<string>> = {
  'flood-it': (root) => root.getByRole('img').first().getAttribute('aria-label'),
  // A miss shows in the figures, and a hit only in the word.
  hangman: async (root) =>
    (await root.locator('[data-part=figures]').innerText()) +
    (await root.getByRole('img', { name: /^Secret/ }).textContent()),
  'robot-race': (root) => root.locator('[data-part=figures]').innerText(),
  'snow-quest': (root) => root.locator('[data-part=transcript]').textContent(),
};

const rootOf = (page: Page, id: string) => page.locator(`[data-game=${id}]`);
const placeIn = (page: Page, id: string) => PLACES[id](rootOf(page, id));

/** Plays a turn, and returns the place that it reaches. */
async function playOn(page: Page, id: string) {
  const root = rootOf(page, id);
  const before = await placeIn(page, id);
  if (id === 'robot-race') await root.press('ArrowUp');
  else await playTurn(root);
  // The rival's answer ends the round.
  await expect.poll(() => placeIn(page, id)).not.toBe(before);
  return placeIn(page, id);
}

const expectPlace = (page: Page, id: string, place: string) =>
  expect.poll(() => placeIn(page, id)).toBe(place);

test('the home page keeps all four games', async ({ page }) => {
  await visit(page, '/');
  const places = [];
  for (const id of GAMES) places.push(await playOn(page, id));
  await page.reload();
  for (const [index, id] of GAMES.entries()) await expectPlace(page, id, places[index]);
});

for (const id of GAMES) {
  test(`${id}: a playground and its link for players each keep their own place`, async ({
    page,
    context,
  }) => {
    await visit(page, `/${id}/#seed=keep`);
    const start = await placeIn(page, id);
    const place = await playOn(page, id);
    const player = await context.newPage();
    await player.goto(await copy(page, 'Copy link for players'));
    await expectPlace(player, id, start);
    await playOn(player, id);
    const playersPlace = await playOn(player, id);

    await player.reload();
    await expectPlace(player, id, playersPlace);
    await page.reload();
    await expectPlace(page, id, place);
    await visit(page, `/${id}/`);
    await expectPlace(page, id, place);
  });
}

test('a game outlasts other set-ups, a new look and New board', async ({ page }) => {
  await visit(page, '/flood-it/#seed=first&size=8');
  const start = await placeIn(page, 'flood-it');
  const first = await playOn(page, 'flood-it');
  for (let size = 9; size < 25; size++) await field(page, 'Size').fill(`${size}`);
  await field(page, 'Size').fill('8');
  await field(page, 'Marks on colours').check();
  await expectPlace(page, 'flood-it', first);

  await button(page, 'New board').click();
  const second = await playOn(page, 'flood-it');
  await page.reload();
  await expectPlace(page, 'flood-it', second);
  await expect(button(page, 'Back to last game')).toBeVisible();

  await visit(page, '/flood-it/#seed=first&size=8');
  await expectPlace(page, 'flood-it', start);
});

test('a link for players opens its own game again, with a later one behind Back', async ({
  page,
}) => {
  const link = '/flood-it/#seed=a&size=8&view=game';
  await visit(page, link);
  const linked = await playOn(page, 'flood-it');
  await button(page, 'New board').click();
  const later = await playOn(page, 'flood-it');
  await page.reload();
  await expectPlace(page, 'flood-it', later);

  await visit(page, link);
  await expectPlace(page, 'flood-it', linked);
  await page.getByRole('button', { name: /^Back to/ }).click();
  await expectPlace(page, 'flood-it', later);
  await visit(page, '/today/');
  await visit(page, link);
  await expectPlace(page, 'flood-it', linked);
});

test('a link for players deals its game again if that was left unplayed', async ({ page }) => {
  const link = '/flood-it/#seed=a&size=8&view=game';
  await visit(page, link);
  const linked = await drawing(page);
  await button(page, 'New board').click();
  await playOn(page, 'flood-it');
  await visit(page, link);
  await expect.poll(() => drawing(page)).toEqual(linked);
});

test("SnowQuest's link follows a restore to another valley", async ({ page }) => {
  await visit(page, '/snow-quest/#seed=first&settings=true');
  await playOn(page, 'snow-quest');
  await button(page, 'Save').click();
  await button(page, 'Settings').click();
  await button(page, 'New game').click();
  await expect(field(page, 'Seed')).toHaveValue('first~1');
  await button(page, 'Restore').click();
  await expect(field(page, 'Seed')).toHaveValue('first');
  expect(await copy(page, 'Copy link')).toMatch(/#seed=first&/);
});

test('links for players with one seed and two lists keep their own places', async ({ page }) => {
  const linkOf = (word: string) =>
    `/hangman/#seed=a&view=game&words=${Buffer.from(`[["${word}"],["owl"]]`).toString('base64url')}`;
  await visit(page, linkOf('heron'));
  const start = await placeIn(page, 'hangman');
  const place = await playOn(page, 'hangman');
  await visit(page, linkOf('egret'));
  await expectPlace(page, 'hangman', start);
  await playOn(page, 'hangman');
  await playOn(page, 'hangman');
  await visit(page, linkOf('heron'));
  await expectPlace(page, 'hangman', place);
});

test('Reset everything brings the default set-up back', async ({ page }) => {
  await visit(page, '/flood-it/');
  await field(page, 'Size').fill('5');
  await page.getByRole('link', { name: 'Reset everything' }).click();
  await expect(field(page, 'Size')).toHaveValue('14');
  await visit(page, '/flood-it/');
  await expect(field(page, 'Size')).toHaveValue('14');
});

test('with storage refused, a playground plays and its link still follows', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    }),
  );
  await visit(page, '/flood-it/#seed=a');
  await button(page, 'New board').click();
  await expect(field(page, 'Seed')).toHaveValue('a~1');
  await expect(game(page)).toHaveAttribute('data-state', 'playing');
});
