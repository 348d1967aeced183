import { test as base, expect, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { playTurn } from '../players.js';
import { at, button, game, GAMES } from './site.js';

/** Fails on an uncaught error. The console is left alone, since Bad Props writes to it on purpose. */
const test = base.extend({
  async page({ page }, run) {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await run(page);
    expect(errors).toEqual([]);
  },
});

// Storybook names a page after its title, and "SnowQuest" is one word.
const pageOf = (id: string) => id.replace('snow-quest', 'snowquest');
const open = (page: Page, id: string, view = 'story') =>
  page.goto(at(`/storybook/iframe.html?id=${id}&viewMode=${view}`));
const storyOn = (page: Page, id: string) => page.locator(`[id="story--${id}"]`);

async function readIndex(page: Page): Promise<{ id: string; type: string; title: string }[]> {
  const response = await page.request.get(at('/storybook/index.json'));
  return Object.values((await response.json()).entries);
}

/** What some stories must come to show, by their Docs page. */
const CAPTIONS = {
  hangman: {
    won: 'You win!',
    lost: 'You lose!',
    'two-players': 'Start',
    'end-of-the-list': 'Missed: fjord',
  },
  'flood-it': {
    won: 'You win!',
    lost: 'You lose!',
    review: 'cost par',
    practice: 'Practice.',
    hint: 'Hint: try',
  },
  'robot-race': {
    finished: 'Game over!',
    review: 'a costly turn',
    'two-players': 'Detoo to steer.',
  },
  snowquest: { won: 'Spring', lost: 'froze', 'save-and-restore': 'Restored.' },
  daily: { results: 'Not won' },
};

test('each Docs page shows what its captions say, stays at its top, and has code that compiles', async ({
  page,
}, info) => {
  test.setTimeout(600_000);
  const index = await readIndex(page);
  const stories = index.filter(({ type }) => type === 'story');
  expect(stories.length).toBeGreaterThan(100);
  const pages = Object.keys(CAPTIONS).map((name) => `${name}--docs`);
  expect(index.map(({ id }) => id)).toEqual(expect.arrayContaining(pages));
  mkdirSync(info.outputPath(), { recursive: true });
  copyFileSync('stories/examples/daily/schedule.json', info.outputPath('schedule.json'));

  for (const title of new Set(stories.map((story) => story.title))) {
    const docs = index.find((entry) => entry.title === title && entry.type === 'docs');
    await open(page, docs.id, 'docs');
    const name = docs.id.replace('--docs', '');
    for (const [story, text] of Object.entries(CAPTIONS[name] ?? {})) {
      await expect(storyOn(page, `${name}--${story}`)).toContainText(text, { timeout: 60_000 });
    }
    await expect(page.locator('[id^=story--][inert]')).toHaveCount(0, { timeout: 60_000 });
    expect(await page.evaluate(() => scrollY), title).toBe(0);

    for (const { id } of stories.filter((story) => story.title === title)) {
      const block = page.locator(`[id^="anchor--"][id$="--${id}"]`).last();
      await block.getByText('Show code').dispatchEvent('click');
      const code = block.locator('pre.prismjs');
      await expect(code).toContainText(/^import [^]*export default function/);
      writeFileSync(info.outputPath(`${id}.tsx`), await code.textContent());
    }
  }

  const compilerOptions = { lib: ['ES2023', 'DOM'], types: ['vite/client'], noEmit: true };
  const config = info.outputPath('tsconfig.json');
  writeFileSync(
    config,
    JSON.stringify({ extends: resolve('tsconfig.base.json'), compilerOptions }),
  );
  execFileSync('node', ['node_modules/typescript/bin/tsc', '-p', config], { stdio: 'inherit' });
});

test('"Start here" has a table, and each of its links leads to a page', async ({ page }) => {
  await open(page, 'start-here--docs', 'docs');
  const links = page.getByRole('table').getByRole('link');
  await expect(links.first()).toBeVisible();
  const ids = await links.evaluateAll((all) => all.map((link) => link.href.split('/').at(-1)));
  expect((await readIndex(page)).map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});

for (const id of GAMES) {
  test(`the Saving story of ${id} outlives a reload`, async ({ page }) => {
    const movesKept = () =>
      page.evaluate((key) => JSON.parse(localStorage[key]).games[0].cursor, `my-${id}`);
    const board = game(page).locator('[data-part=board]');
    await open(page, `${pageOf(id)}--saving`);
    await expect(game(page)).toHaveAttribute('data-state', 'playing');
    await playTurn(game(page));
    const moves = await movesKept();
    expect(moves).toBeGreaterThan(0);

    await page.reload();
    await expect(board).toBeVisible();
    await playTurn(game(page));
    expect(await movesKept()).toBeGreaterThan(moves);
  });

  test(`each control of ${id} gives a working value, and the code follows`, async ({ page }) => {
    test.slow();
    await page.goto(at(`/storybook/?path=/story/${pageOf(id)}--start`));
    const preview = page.frameLocator('#storybook-preview-iframe');
    const controls = page.locator('.docblock-argstable');
    await expect(preview.locator('[data-game]')).toBeVisible({ timeout: 90_000 });

    // Listens in the preview, so that a check never runs ahead of the render that it is about.
    const expectToWork = async (what: string, change: () => Promise<unknown>) => {
      const root = preview.locator('body');
      await root.evaluate(() => {
        window.rendered = new Promise((done) =>
          __STORYBOOK_ADDONS_CHANNEL__.once('storyRendered', done),
        );
      });
      await change();
      await root.evaluate(() => window.rendered);
      await expect(preview.locator('[data-game]'), what).not.toHaveAttribute(
        'data-state',
        'dealing',
      );
      await expect(preview.getByText('This game cannot start'), what).toHaveCount(0);
    };
    const idsOf = (selector: string) =>
      controls.locator(selector).evaluateAll((all) => all.map((each) => each.id));

    await expect(controls.locator('#set-seed')).toBeVisible();
    for (const setter of await idsOf('button[id^=set-]')) {
      await expectToWork(setter, () => controls.locator(`#${setter}`).click());
    }
    for (const slider of await idsOf('input[type=range]')) {
      await expectToWork(slider, () => controls.locator(`#${slider}`).press('ArrowRight'));
    }
    for (const name of await idsOf('select')) {
      const menu = controls.locator(`#${name}`);
      // A control is hidden while another rules it out.
      const count = await menu.locator('option').count();
      for (let index = 1; index < count; index++) {
        await expectToWork(`${name} ${index}`, () => menu.selectOption({ index }));
      }
    }

    await page.getByRole('tab', { name: 'Code' }).click();
    await expect(page.locator('pre.prismjs:visible')).toContainText('storageKey="another-game"');
  });
}

test('Translation is translated to the end of a game', async ({ page }) => {
  await open(page, 'hangman--translation');
  await expect(page.getByRole('status')).toContainText('quedan 5');
  await game(page).getByRole('textbox').pressSequentially('man');
  await expect(page.getByRole('status')).toContainText('¡Ganaste!');
  await expect(game(page)).not.toContainText(/\b(you|word|again|result|guess|miss)/i);
});

test('the toolbar translates a story, even one that is played by English names', async ({
  page,
}) => {
  await page.goto(at('/storybook/?path=/story/flood-it--won&globals=language:es'));
  const preview = page.frameLocator('#storybook-preview-iframe');
  await expect(preview.getByRole('status')).toContainText('¡Ganaste!', { timeout: 90_000 });
  await page.getByRole('button', { name: /language/ }).click();
  await page.getByText('Deutsch').click();
  await expect(preview.locator('[data-game]')).toHaveAttribute('lang', 'de');
  await expect(preview.locator('[data-game]')).toHaveAttribute('data-state', 'won');
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(page.locator('pre.prismjs:visible')).toContainText('@games/core/languages/de');
});

test('the own-server story keeps a move made while the server was down', async ({ page }) => {
  const isDown = page.getByLabel('The server is down');
  const status = game(page).getByRole('status');
  await open(page, 'storage--own-server');
  await expect(game(page)).toHaveAttribute('data-state', 'playing');

  await isDown.check();
  await playTurn(game(page));
  const movesLeft = /\d+ moves left/.exec(await status.textContent())[0];
  await expect(game(page)).toContainText('could not be saved');
  await isDown.uncheck();
  await expect(game(page)).not.toContainText('could not be saved', { timeout: 60_000 });
  expect(await page.evaluate(() => sessionStorage.getItem('puzzle'))).not.toBeNull();

  await button(page, 'Leave and come back').click();
  await expect(status).toContainText(movesLeft);
});
