import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { at, button, GAMES, PAGES, test, visit } from './site.js';

// A refusal of each game's rules, which no minifier can rename.
const SIGNATURES = {
  'flood-it': 'unknown-color',
  hangman: 'not-a-letter',
  'robot-race': 'cannot-steer',
  'snow-quest': 'not-hungry',
};

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

/** Holds the scripts back until the server's page is drawn, as a slow network does. */
async function shiftsOf(page: Page, path: string) {
  await page.route('**/*.js', async (route) => {
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
    await route.continue();
  });
  await visit(page, path);
  return page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .flatMap(({ sources }) =>
        sources.map(
          ({ node, previousRect: from, currentRect: to }) =>
            `${node?.outerHTML?.slice(0, 80)} from ${from.x},${from.y} to ${to.x},${to.y}`,
        ),
      );
  });
}

for (const [width, colorScheme] of [
  [1280, 'light'],
  [360, 'dark'],
] as const) {
  test.describe(`at ${width} pixels, ${colorScheme}`, () => {
    // Tall, since only what is on screen counts as a shift.
    test.use({ viewport: { width, height: 5000 }, colorScheme, reducedMotion: 'reduce' });

    for (const path of [
      ...Object.keys(PAGES),
      '/flood-it/#size=5&colors=10',
      '/hangman/#view=game',
      '/robot-race/#size=0',
    ]) {
      test(`${path} loads with no shift or overflow, and satisfies axe`, async ({ page }) => {
        expect(await shiftsOf(page, path)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          width,
        );
        await expectAccessible(page);
      });
    }

    test('every section of the controls satisfies axe', async ({ page }) => {
      await visit(page, '/hangman/');
      for (const name of ['Aids', 'Theme', 'Your own words']) {
        await page.locator('summary', { hasText: name }).click();
        await expectAccessible(page);
      }
      await page.getByLabel('Paste a list').fill('cat\n123');
      await expect(page.getByRole('group', { name: 'Skipped' })).toBeVisible();
      await expectAccessible(page);
    });
  });
}

for (const [path, shown] of Object.entries(PAGES)) {
  test(`${path} loads only its own games, and its links work`, async ({ page, request }) => {
    const scripts: Promise<string>[] = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response.text());
    });
    await visit(page, path);
    // A link that prefetches does so when it is pointed at.
    for (const link of await page.getByRole('navigation').getByRole('link').all())
      await link.hover();
    const code = (await Promise.all(scripts)).join();
    expect(GAMES.filter((id) => code.includes(SIGNATURES[id]))).toEqual(shown);

    await expect(page).toHaveTitle(/Games/);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\w/);
    const targets = await page
      .locator('a:not([href$="/storybook/"]), link[rel=icon]')
      .evaluateAll((links) => links.map(({ href }) => href));
    for (const target of new Set(targets))
      expect.soft((await request.get(target)).status(), target).toBe(200);
  });
}

test('the masthead leads to the Storybook', async ({ page, request }) => {
  await visit(page, '/today/');
  const response = await request.get(
    await page.getByRole('link', { name: 'Storybook' }).getAttribute('href'),
  );
  expect(response.status()).toBe(200);
  expect(await response.text()).toContain('storybook');
});

test('an unknown address gets the 404 page, which leads home', async ({ page, faults }) => {
  expect((await page.goto(at('/no/such/page/'))).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'No such page' })).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining('404')]);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'front page' }).click();
  await expect(page.locator('[data-state=playing]')).toHaveCount(4);
});

test('the dark switch reaches the games, and is remembered', async ({ page }) => {
  await visit(page, '/hangman/');
  await button(page, 'Dark theme').click();
  await visit(page, '/flood-it/');
  await expect(button(page, 'Dark theme')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(15, 17, 22)');
  await expect(page.locator('[data-game]')).toHaveCSS('color-scheme', 'dark');
});

test('on the core page, the bot wins and the custom view plays', async ({ page }) => {
  await visit(page, '/core/');
  await button(page, 'Run the bot').click();
  for (const letter of 'sendmorbicut') await button(page, letter).click();
  await expect(page.getByRole('status').last()).toHaveText('send more biscuits');
  await expect(page.getByRole('status').first()).toContainText('status: won', { timeout: 60_000 });
});

test('a playground and the home page show the board and its controls together', async ({
  page,
}) => {
  for (const [path, id] of [
    ['/snow-quest/', 'snow-quest'],
    ['/', 'robot-race'],
  ]) {
    await visit(page, path);
    const root = page.locator(`[data-game=${id}]`);
    for (const [width, height] of [
      [390, 664],
      [1366, 650],
    ]) {
      await page.setViewportSize({ width, height });
      if (path === '/') await root.evaluate((element) => element.scrollIntoView());
      for (const part of ['board', 'pad', 'tools'])
        await expect(root.locator(`[data-part=${part}]`)).toBeInViewport({ ratio: 0.99 });
    }
  }
});
