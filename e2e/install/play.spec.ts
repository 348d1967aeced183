import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import sirv from 'sirv';
import { GAMES } from '../../scripts/packaging/packages.js';
import { playToEnd } from '../players.js';
import { outside } from './outside.js';

/** Opens a built host on loopback, and fails the test on any error or warning in its console. */
const test = base.extend<{ open: (host: string, path?: string) => Promise<void> }>({
  open: async ({ page }, provide) => {
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    const server = createServer();
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    await provide(async (host, path = '') => {
      server.on('request', sirv(outside(host, 'out')));
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`);
      // One game on each page has no seed, so it is dealt only once the page is live.
      await expect(page.locator('[data-game]').first()).toBeVisible();
      await expect(page.locator('[data-state=dealing]')).toHaveCount(0);
    });
    server.closeAllConnections();
    server.close();
    expect(complaints).toEqual([]);
  },
});

const rootOf = (page: Page, game: string) => page.locator(`main [data-game="${game}"]`);

/** Dark text on a light surface, or the reverse; for anything else, the two colours. */
const schemeOf = (root: Locator) =>
  root.locator('[data-part=card]').evaluate((card) => {
    const { color, backgroundColor } = getComputedStyle(card);
    const [text, surface] = [color, backgroundColor].map((rgb) => +/^rgb\((\d+)/.exec(rgb)?.[1]);
    if (text < 64 && surface > 192) return 'light';
    return text > 192 && surface < 64 ? 'dark' : `${color} on ${backgroundColor}`;
  });

/** Puts the stylesheet as shipped in place of the bundled one, and lists the first changes. */
function changesUnder(shipped: string) {
  const elements = [...document.querySelectorAll('main [data-game], main [data-game] *')];
  const read = () =>
    elements.flatMap((element) => {
      const style = getComputedStyle(element);
      const name = `${element.localName}.${element.getAttribute('class')}`;
      return [...style]
        .filter((property) => !property.startsWith('--'))
        .map((property) => `${name} ${property}: ${style.getPropertyValue(property)}`);
    });
  const bundled = read();
  for (const sheet of document.styleSheets) sheet.disabled = true;
  document.head.append(Object.assign(document.createElement('style'), { textContent: shipped }));
  const changes = read().map((line, at) => line !== bundled[at] && `${line}, not ${bundled[at]}`);
  return changes.filter(Boolean).slice(0, 20);
}

for (const host of ['vite', 'next']) {
  test.describe(host, () => {
    test.beforeEach(({ open }) => open(host));

    for (const game of GAMES) {
      test(`plays ${game} to its end`, ({ page }) => playToEnd(rootOf(page, game)));
    }

    test('bundles the stylesheet without changing what it does', async ({ page }) => {
      const file = outside(host, 'node_modules/@games/react/dist/styles.css');
      expect(await page.evaluate(changesUnder, readFileSync(file, 'utf8'))).toEqual([]);
    });

    test("follows the host's color-scheme, unless given a theme", async ({ page }) => {
      const themed = (theme: string) => page.locator(`[data-games-theme=${theme}]`);
      for (const [declared, preferred, expected] of [
        ['', 'light', 'light'],
        ['', 'dark', 'light'],
        ['dark', 'light', 'dark'],
        ['light dark', 'dark', 'dark'],
      ] as const) {
        await page.emulateMedia({ colorScheme: preferred });
        await page.locator('html').evaluate((html, it) => (html.style.colorScheme = it), declared);
        const when = `when the host declares "${declared}" and the player prefers ${preferred}`;
        for (const game of GAMES) expect(await schemeOf(rootOf(page, game)), when).toBe(expected);
        expect(await schemeOf(themed('light')), when).toBe('light');
        expect(await schemeOf(themed('dark')), when).toBe('dark');
        expect(await schemeOf(themed('system')), when).toBe(preferred);
      }
    });
  });
}

test('next: plays parts that a Server Component arranged', async ({ page, open }) => {
  await open('next', 'parts');
  await playToEnd(rootOf(page, 'hangman'));
});

test("vite: plays and keeps the guide's game, made with defineGame", async ({ page, open }) => {
  await open('vite', 'nim/');
  const root = rootOf(page, 'nim');
  expect(await schemeOf(root)).toBe('light');
  await root.getByRole('button', { name: 'Take 1' }).click();
  await expect(root.getByRole('status')).toContainText('3 stones are left.');
  await page.reload();
  await root.getByRole('button', { name: 'Take 3' }).click();
  await expect(root).toHaveAttribute('data-state', 'won');
  await expect(root.getByRole('button', { name: 'Play again' })).toBeVisible();
});

test("tag: plays the guide's game as a tag, with the frame in Spanish", async ({ page, open }) => {
  await open('tag');
  const root = rootOf(page, 'nim');
  expect(await schemeOf(root)).toBe('light');
  await root.getByRole('button', { name: 'Pista' }).click();
  await root.getByRole('button', { name: 'Quitar 1' }).click();
  await expect(root.getByRole('button', { name: 'Deshacer' })).toBeEnabled();
  await page.reload();
  await root.getByRole('button', { name: 'Quitar 3' }).click();
  await expect(root.getByRole('status')).toContainText('¡Ganaste!');
});

test('next: a lazy card in a Server Component comes as it nears', async ({ page, open }) => {
  await open('next', 'lazy');
  const root = rootOf(page, 'hangman');
  await expect(root).toHaveAttribute('data-state', 'loading');
  await page.mouse.wheel(0, 3000);
  await playToEnd(root);
});

test('git: plays a styled game on a match from games/core', async ({ page, open }) => {
  await open('git');
  const root = rootOf(page, 'hangman');
  expect(await schemeOf(root)).toBe('light');
  await playToEnd(root);
  await expect(page).toHaveTitle(/^(won|lost)$/);
});
