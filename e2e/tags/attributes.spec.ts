import { expect } from '@playwright/test';
import { expectFailure, key, scriptFor, spell, test } from './site.js';

const tagWith = (game: string, attributes: string) =>
  `${scriptFor(game)}<games-${game} ${attributes}></games-${game}>`;

test('a new option deals anew, and any other change keeps the game', async ({ page, site }) => {
  const root = await site.open(tagWith('hangman', 'word="cat"'));
  const tag = page.locator('games-hangman');
  await key(root, 'c').click();
  await tag.evaluate((it) => it.setAttribute('theme', 'dark'));
  await expect(root).toHaveAttribute('data-games-theme', 'dark');
  await spell(root, 'at');

  await tag.evaluate((it) => {
    it.setAttribute('word', 'dog');
    it.setAttribute('max-misses', '1');
    it.removeAttribute('theme');
  });
  await expect(root).not.toHaveAttribute('data-games-theme');
  await key(root, 'z').click();
  await expect(root).toHaveAttribute('data-state', 'lost');
});

test('properties work, even from before the script, and the last change wins', async ({
  page,
  site,
}) => {
  site.files['/early.js'] = `Object.assign(document.querySelector('games-hangman'), {
    words: [{ word: 'hen', clue: 'It clucks' }],
    onEnd: ({ view }) => (document.title = view.status),
  });`;
  const early = '<games-hangman max-misses="3"></games-hangman><script src="/early.js"></script>';
  const root = await site.open(early + scriptFor('hangman'));
  const tag = page.locator('games-hangman');
  await spell(root, 'hen');
  await expect(page).toHaveTitle('won');

  const read = await tag.evaluate((it) => {
    const values = [it.maxMisses];
    it.maxMisses = 4;
    values.push(it.maxMisses);
    it.setAttribute('max-misses', '5');
    it.words = ['ox'];
    return [...values, it.maxMisses];
  });
  expect(read).toEqual([3, 4, 5]);
  await spell(root, 'ox');
});

test('text in a property means what it does in the attribute', async ({ page, site }) => {
  const root = await site.open(tagWith('flood-it', ''));
  const read = await page.locator('games-flood-it').evaluate((it) => {
    Object.assign(it, { daily: '', size: '6', moveLimit: 'none', colors: null, marks: 'false' });
    it.controls = '{"hint":false}';
    return [it.daily, it.size, it.moveLimit, it.colors, it.marks];
  });
  expect(read).toEqual([true, 6, null, undefined, false]);
  await expect(root.getByRole('button', { name: 'Results' })).toBeVisible();
  await expect(root.getByRole('button', { name: 'Hint' })).toHaveCount(0);
});

for (const [game, attributes, shown] of [
  ['flood-it', 'board="3x2:012120" move-limit="none" marks auto-focus', 'Flood-It'],
  ['flood-it', 'daily="2026-12-25" size="6" marks="false"', 'Flood-It'],
  ['robot-race', `robots='[{"name":"Ada"},{"name":"Bo"}]'`, 'Ada'],
  ['snow-quest', `daily volume="0.2" labels='{"title":"Winter"}'`, 'Winter'],
]) {
  test(`reads ${attributes}`, async ({ site }) => {
    const root = await site.open(tagWith(game, attributes));
    await expect(root).toHaveAttribute('data-state', 'playing');
    await expect(root).toContainText(shown);
  });
}

for (const [name, value, message] of [
  ['size', 'big', 'size must be a number, but is "big"'],
  ['size', '', 'size must be a number'],
  ['size', '1000', /size must be a whole number from/],
  ['marks', 'no', 'marks must be empty, "true" or "false"'],
  ['controls', '{hint:false}', 'controls must be JSON'],
  ['theme', '&lt;b>dark', '"<b>dark"'],
  ['loading', 'later', 'loading must be'],
  ['daily', 'tomorrow', 'daily must be'],
] as const) {
  test(`${name}="${value}" shows a message until it is put right`, async ({ page, site }) => {
    const root = await site.open(tagWith('flood-it', `${name}="${value}"`));
    await expectFailure(site, root, message);
    await page.locator('games-flood-it').evaluate((tag, it) => tag.removeAttribute(it), name);
    await expect(root).toHaveAttribute('data-state', 'playing');
  });
}
