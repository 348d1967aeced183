import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { GAMES } from '../../scripts/packaging/packages.js';
import { playToEnd } from '../players.js';
import { expectFailure, key, pageOf, scriptFor, SCRIPTS, spell, test } from './site.js';

test.use({ reducedMotion: 'reduce' });

const SMALL = { 'flood-it': 'size="6"', 'robot-race': 'size="4"' };
const tagFor = (game: string) =>
  `<games-${game} seed="class" ${SMALL[game] ?? ''}></games-${game}>`;
const HANGMAN = `${scriptFor('hangman')}<games-hangman word="cat"></games-hangman>`;

for (const game of GAMES) {
  test(`${game} plays to its end from one script, under a strict policy`, async ({
    page,
    site,
  }) => {
    const root = await site.open(scriptFor(game) + tagFor(game));
    await playToEnd(root);
    await expect(root.locator('[data-part=card]')).toHaveCSS(
      'background-color',
      'rgb(255, 255, 255)',
    );
    expect((await new AxeBuilder({ page }).include(`games-${game}`).analyze()).violations).toEqual(
      [],
    );
    expect(site.requests).toEqual(['/class/page.html', `/games/${game}.js`]);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test('plays by keyboard alone', async ({ site }) => {
  await playToEnd(await site.open(HANGMAN), 'keyboard');
});

test('all load together, twice, before and after their tags', async ({ page, site }) => {
  const scripts = GAMES.map(scriptFor).join('');
  await site.open(scripts + GAMES.map(tagFor).join('') + scripts + tagFor('hangman'));
  await expect(page.locator('[data-game][data-state=playing]')).toHaveCount(GAMES.length + 1);
  const [first, second] = await page.locator('[data-game=hangman]').all();
  await playToEnd(first);
  await expect(second).toHaveAttribute('data-state', 'playing');
});

test('works on a page on disk, and says why words-src cannot', async ({ page, site }, info) => {
  const file = info.outputPath('page.html');
  const tags =
    '<games-hangman words="cat,It purrs"></games-hangman><games-hangman words-src="a.csv">';
  writeFileSync(
    file,
    pageOf(`<script src="${SCRIPTS}hangman.js"></script>${tags}</games-hangman>`),
  );
  await page.goto(pathToFileURL(file).href);
  await spell(page.locator('games-hangman').first().locator('.gm-root'), 'cat');
  await expectFailure(
    site,
    page.locator('.gm-root').last(),
    'a page on disk may not read other files',
  );
});

test("takes the page's theme variables, and none of its rules", async ({ page, site }) => {
  site.files['/site.css'] = 'main { --games-surface: #fed } button { display: none !important }';
  const root = await site.open(`<link rel="stylesheet" href="/site.css">${HANGMAN}`);
  await expect(root.locator('[data-part=card]')).toHaveCSS(
    'background-color',
    'rgb(255, 238, 221)',
  );
  await expect(key(root, 'c')).toBeVisible();
  await page.locator('games-hangman').evaluate((tag: HTMLElement) => (tag.hidden = true));
  await expect(root).toBeHidden();
});

test('keeps its game when it is moved, at once or later or into a frame', async ({
  page,
  site,
}) => {
  const root = await site.open(
    `${scriptFor('hangman')}<games-hangman word="bead"></games-hangman>`,
  );
  const tag = await page.locator('games-hangman').elementHandle();
  await key(root, 'b').click();
  await tag.evaluate((it) => document.body.append(it));
  await key(root, 'e').click();

  await tag.evaluate((it) => it.remove());
  await expect.poll(() => tag.evaluate((it) => it.shadowRoot.childElementCount)).toBe(0);
  await tag.evaluate((it) => document.body.append(it));
  await key(root, 'a').click();

  await tag.evaluate((it) => {
    const frame = Object.assign(document.createElement('iframe'), { width: 700, height: 700 });
    document.body.appendChild(frame).contentDocument.body.append(it);
  });
  const framed = page.frameLocator('iframe').locator('.gm-root');
  await expect(framed.locator('[data-part=card]')).toHaveCSS(
    'background-color',
    'rgb(255, 255, 255)',
  );
  await spell(framed, 'd');
});

test('resumes after a reload, given a storage-key', async ({ page, site }) => {
  const root = await site.open(HANGMAN.replace('word=', 'storage-key="week3" word='));
  await key(root, 'c').click();
  await page.reload();
  await spell(root, 'at');
});

test("sends each of the session's events up the page", async ({ page, site }) => {
  const root = await site.open(HANGMAN);
  const heard = await page.evaluateHandle(() => {
    const types = [];
    for (const name of ['games-move', 'games-end']) {
      document.addEventListener(name, ({ detail, target }) =>
        types.push([target.localName, detail.type]),
      );
    }
    return types;
  });
  await spell(root, 'cat');
  const expected = ['move', 'move', 'move', 'end'].map((type) => ['games-hangman', type]);
  expect(await heard.jsonValue()).toEqual(expected);
});

test('fills the height of its parent with fit', async ({ site }) => {
  site.files['/site.css'] = 'main { width: 600px; height: 400px }';
  const tag = '<games-flood-it fit seed="class"></games-flood-it>';
  const root = await site.open(
    `<link rel="stylesheet" href="/site.css">${scriptFor('flood-it')}${tag}`,
  );
  await expect(root).toHaveAttribute('data-state', 'playing');
  expect(await root.boundingBox()).toMatchObject({ width: 600, height: 400 });
});
