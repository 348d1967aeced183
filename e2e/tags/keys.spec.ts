import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { key, scriptFor, test as base } from './site.js';

const revealFile = (name: string) => readFileSync(`node_modules/reveal.js/dist/${name}`, 'utf8');

/** `deck` shows a tag on the first of two slides of reveal.js. `heard` is each key that the page hears. */
const test = base.extend<{ deck: (game: string, attributes?: string) => Promise<void> }>({
  deck: ({ page, site }, provide) =>
    provide(async (game, attributes = '') => {
      site.policy = "default-src 'self' 'unsafe-inline'";
      site.files['/reveal.js'] = revealFile('reveal.js');
      site.files['/reveal.css'] = revealFile('reveal.css');
      const root = await site.open(`
        <link rel="stylesheet" href="/reveal.css"><style>main { height: 100vh }</style>
        <div class="reveal"><div class="slides">
          <section><games-${game} seed="talk" ${attributes}></games-${game}></section>
          <section>Questions</section>
        </div></div>
        ${scriptFor(game)}<script src="/reveal.js"></script>
        <script>
          Reveal.initialize({ transition: 'none' });
          var heard = [];
          for (const type of ['keydown', 'keypress', 'keyup']) {
            document.addEventListener(type, ({ key }) => heard.push(key));
          }
        </script>`);
      await expect(page.locator('.reveal')).toHaveClass(/ready/);
      await root.focus();
    }),
});

const heard = (page: Page) => page.evaluate('heard.splice(0)');
const slide = (page: Page) => page.evaluate('Reveal.getIndices().h');

test("SnowQuest's prompt takes what is typed, and leaves the deck its other keys", async ({
  page,
  deck,
}) => {
  await deck('snow-quest');
  await page.keyboard.type('go nrth');
  for (const press of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'o'])
    await page.keyboard.press(press);
  await expect(page.getByRole('textbox', { name: 'Command' })).toHaveValue('go north');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('go north');
  expect(await heard(page)).toEqual([]);

  await page.keyboard.press('PageDown');
  expect(await slide(page)).toBe(1);
});

test("Hangman's letters and its keys' arrows and space stay in the game", async ({
  page,
  deck,
}) => {
  await deck('hangman', 'word="nbf"');
  const root = page.locator('.gm-root');
  await page.keyboard.type('nf');
  await key(root, 'a').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await expect(root).toHaveAttribute('data-state', 'won');
  expect(await heard(page)).toEqual([]);
});

test('a shortcut stays in the game even when held down, and another key goes on', async ({
  page,
  deck,
}) => {
  await deck('flood-it');
  for (const action of ['down', 'down', 'up'] as const) await page.keyboard[action]('h');
  await expect(page.getByRole('status').first()).toContainText('try');
  expect(await heard(page)).toEqual([]);
  await page.keyboard.press('ArrowRight');
  expect(await slide(page)).toBe(1);
});
