import { test as base, expect, type Page } from '@playwright/test';
import { playToEnd, playTurn } from '../players.js';

export const GAMES = ['flood-it', 'hangman', 'robot-race', 'snow-quest'];

/** Each page, and the games that it shows. */
export const PAGES: Record<string, string[]> = {
  '/': GAMES,
  '/today/': [],
  '/layouts/': ['flood-it'],
  '/friend/': [],
  // Any story runs on SnowQuest's engine.
  '/adventure/': ['snow-quest'],
  '/builder/': ['snow-quest'],
  '/core/': ['flood-it', 'hangman'],
  ...Object.fromEntries(
    GAMES.flatMap((id) => [`/${id}/`, `/today/${id}/`].map((path) => [path, [id]])),
  ),
};

/** Build and test with the same `BASE_PATH` to check the site under one. */
export const at = (path: string) => (process.env.BASE_PATH ?? '') + path;

export const game = (page: Page) => page.locator('[data-game]');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** A control of a playground. */
export const field = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Playground' }).getByLabel(name, { exact: true });
export const openSection = (page: Page, name: string) =>
  page.locator('summary', { hasText: name }).click();
/** The shapes of the game on a page, which tell one board from another. */
export const drawing = (page: Page) =>
  game(page)
    .locator('path')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));

/** Opens a page, and waits until its games are dealt. */
export async function visit(page: Page, path: string) {
  await page.goto(at(path), { waitUntil: 'networkidle' });
  await expect(page.locator('[data-state=dealing], [data-pending]')).toHaveCount(0);
}

// The site's races have a player, who has keys to steer by where a spectator has a Step button.
const isRace = (page: Page) => page.url().includes('/robot-race/');

export async function move(page: Page) {
  if (!isRace(page)) return playTurn(game(page));
  for (const key of ['d', 'ArrowUp', 'ArrowRight']) await game(page).press(key);
}

export async function finish(page: Page) {
  if (!isRace(page)) return playToEnd(game(page));
  // A race that is resumed on the rival's turn waits to be started.
  if (await button(page, 'Play').isVisible()) await button(page, 'Play').click();
  while (!(await button(page, 'Play again').isVisible())) await move(page);
}

export async function copy(page: Page, name: string) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

/** Every test also fails on a console error, or a request that leaves the site. */
export const test = base.extend<{ faults: string[] }>({
  permissions: ['clipboard-read', 'clipboard-write'],
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(message.text());
      });
      context.on('request', (request) => {
        if (!request.url().startsWith(baseURL + at('/'))) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
