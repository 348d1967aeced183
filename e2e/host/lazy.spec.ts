import * as lazy from '@games/react/lazy';
import { expect, type Page } from '@playwright/test';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { bundle } from '../../scripts/packaging/bundle.js';
import { GAMES, test as host } from './host.js';

const SCRIPT = `
  import * as lazy from '@games/react/lazy';
  import { createElement } from 'react';
  import { hydrateRoot } from 'react-dom/client';

  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift' });
  window.begin = (name, props) => {
    const ref = (element) => void (window.held = element);
    hydrateRoot(document.getElementById('game'), createElement(lazy[name], { ...props, ref }));
  };`;
const TEXT = `<p>${'Words that must stay where the reader left them. '.repeat(400)}</p>`;
const STALE = 'If a card has changed its height, run `npm run heights`.';

/** `article` shows a lazy card as a server sent it, and gives a function that hydrates it. */
const test = host.extend<
  { article: (name: string, props?: object, above?: string) => Promise<() => Promise<void>> },
  { chunks: Record<string, string> }
>({
  chunks: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const output = { entryFileNames: 'page.js', chunkFileNames: 'lazy/[name].js' };
      const built = await bundle(SCRIPT, {}, { output });
      await provide(Object.fromEntries(built.map((it) => [`/${it.fileName}`, it.code])));
    },
    { scope: 'worker' },
  ],
  article: ({ page, open, chunks }, provide) =>
    provide(async (name, props = {}, above = '') => {
      const card = renderToString(createElement(lazy[name], props));
      const height = 'fit' in props ? '500px' : 'auto';
      const body = `${above}<div id="game" style="height: ${height}">${card}</div>${TEXT}
        <style>body { font-family: sans-serif }</style><script type="module" src="/page.js"></script>`;
      await open(body, { files: { ...chunks, '/client.js': '' } });
      return () => page.evaluate((it) => window.begin(...it), [name, props]);
    }),
});

const rootOf = (page: Page) => page.locator('[data-game]');
const heightOf = async (page: Page) => (await rootOf(page).boundingBox()).height;

for (const name of GAMES) {
  for (const props of [{}, { daily: true }, { fit: true }]) {
    test(`${name} with ${JSON.stringify(props)} moves nothing when it comes`, async ({
      page,
      article,
    }) => {
      const widths = [320, 390, 600, 760, 1280];
      async function heights() {
        const found = [];
        for (const width of widths) {
          await page.setViewportSize({ width, height: 900 });
          found.push(await heightOf(page));
        }
        return found;
      }
      const hydrate = await article(name, props);
      const held = await heights();
      await page.evaluate(async () => {
        await new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done)));
        window.shift = 0;
      });
      await hydrate();
      await expect(rootOf(page)).toHaveAttribute('data-state', 'playing');
      await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
      expect(await page.evaluate('shift'), STALE).toBeLessThan(0.02);
      for (const [index, height] of (await heights()).entries()) {
        expect(Math.abs(height - held[index]), `${widths[index]} px. ${STALE}`).toBeLessThan(13);
      }
    });
  }
}

test('fetches and deals nothing until it is near', async ({ page, article }) => {
  const props = { word: 'cat', storageKey: 'cat', id: 'puzzle', className: 'wide' };
  const hydrate = await article('Hangman', props, '<div style="height: 3000px"></div>');
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await hydrate();
  await expect.poll(() => page.evaluate('window.held?.id')).toBe('puzzle');
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
  await expect(page.locator('#puzzle.wide')).toHaveAttribute('data-state', 'loading');
  expect(await page.content()).not.toContain('"cat"');
  expect(fetched).toEqual([]);

  await page.evaluate(() => scrollTo(0, 3000 - innerHeight - 200));
  await expect(rootOf(page)).toHaveAttribute('data-state', 'playing');
  await expect(rootOf(page)).not.toBeInViewport();
  expect(fetched.join()).not.toMatch(/flood|robot|snow/);
  expect(await page.evaluate('held.isConnected && held.dataset.state')).toBe('playing');
});

test('Tab stops at a game that has not come, which then has the keys', async ({
  page,
  article,
}) => {
  const hydrate = await article('Hangman', { word: 'ox' }, '<div style="height: 3000px"></div>');
  await hydrate();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('ox');
  await expect(rootOf(page)).toHaveAttribute('data-state', 'won');
});

test('says that it could not be loaded, and tries again', async ({ page, article, complaints }) => {
  const hydrate = await article('FloodIt', { labels: { tryAgain: 'Once more' } });
  const offline = (route) => route.abort();
  await page.route('**/lazy/*', offline);
  await hydrate();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unroute('**/lazy/*', offline);
  await page.getByRole('button', { name: 'Once more' }).click();
  await expect(rootOf(page)).toHaveAttribute('data-state', 'playing');
  expect(complaints.splice(0)).toContainEqual(expect.stringContaining('Failed to fetch'));
});
