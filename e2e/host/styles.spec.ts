import { expect } from '@playwright/test';
import tailwind4 from '@tailwindcss/postcss';
import { fileURLToPath } from 'node:url';
import postcss from 'postcss';
import tailwind3 from 'tailwindcss3';
import { computedStyles, differences, GAMES, packageFile, slot, STYLESHEET, test } from './host.js';

const CLASSES =
  'flex grid border shadow ring-2 bg-gradient-to-r from-red-500 to-blue-500 font-bold';
const CONTENT = `<section id="host" class="games"><h2>News</h2><p class="${CLASSES}">Text <a href="/">link</a></p>
  <button class="btn btn-primary">Go</button><input aria-label="Name"><select aria-label="Kind"></select>
  <ul><li inert data-state="hit">One</li></ul><dl><dt>A</dt><dd>B</dd></dl><pre>x</pre><svg><path/></svg></section>`;
const HOST_SHEET = '<link rel="stylesheet" href="/host.css">';
const from = fileURLToPath(new URL('host.css', import.meta.url));
const ours = () => packageFile('packages/react/dist/styles.css');
const compile = async (plugin, css) => (await postcss(plugin).process(css, { from })).css;
const withTailwind3 = (css) => compile(tailwind3({ content: [{ raw: CLASSES }] }), css);

const HOSTS = {
  plain: () => `html { font-size: 62.5% }
    body { color: #a00; line-height: 3; letter-spacing: 2px; text-align: center; text-transform: uppercase; font-style: italic }
    main button, main input, main select { margin: 9px; padding: 20px; border: 5px dotted; background: pink; float: left }
    main p, main dd, main li, main pre, main label, main span { margin: 2em; font-size: 3rem; color: green }
    main svg { width: 5px; margin: 9px }`,
  'Tailwind 3': () => withTailwind3('@tailwind base; @tailwind components; @tailwind utilities;'),
  'Tailwind 4': () =>
    compile(tailwind4(), `@import 'tailwindcss' source(none); @source inline('${CLASSES}');`),
  Bootstrap: () => packageFile('node_modules/bootstrap/dist/css/bootstrap.css'),
};

// A game takes its font from the host on purpose, so every page here gives it the same one.
const PLACE = 'style="width: 700px; font-family: sans-serif"';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [host, sheet] of Object.entries(HOSTS)) {
  test(`a ${host} host is unchanged by our stylesheet`, async ({ page, open }) => {
    const files = { '/host.css': await sheet() };
    await open(CONTENT, { head: HOST_SHEET, files });
    const alone = await computedStyles(page.locator('body'));
    for (const head of [HOST_SHEET + STYLESHEET, STYLESHEET + HOST_SHEET]) {
      await open(CONTENT, { head, files });
      expect(differences(await computedStyles(page.locator('body')), alone)).toEqual([]);
    }
  });

  for (const name of GAMES) {
    test(`${name} is unchanged by a ${host} host`, async ({ open }) => {
      const body = slot(name, undefined, PLACE);
      const alone = await computedStyles((await open(body)).locator('> *'));
      const files = { '/host.css': await sheet() };
      if (host === 'Tailwind 3') files['/games.css'] = await withTailwind3(ours());
      for (const head of [HOST_SHEET + STYLESHEET, STYLESHEET + HOST_SHEET]) {
        const root = await open(body, { head, files });
        expect(differences(await computedStyles(root.locator('> *')), alone)).toEqual([]);
      }
    });
  }
}

test("a host's markup keeps its styles between parts and inside them", async ({ open }) => {
  const head = `${STYLESHEET}<style>${HOSTS.plain()} h2 { border: 3px solid red }</style>`;
  const root = await open(slot('Newspaper'), { head });
  const look = (own) =>
    own.evaluate((top) =>
      [...top.children].map((element) => {
        const { margin, padding, border, backgroundColor } = getComputedStyle(element);
        return [margin, padding, border.split(' rgb')[0], backgroundColor];
      }),
    );
  const [outside, between, inside] = await root.page().locator('.own').all();
  expect(await computedStyles(between, /width|size|origin/)).toEqual(
    await computedStyles(outside, /width|size|origin/),
  );
  await expect(inside.locator('p')).toHaveCSS('color', 'rgb(0, 128, 0)');
  await expect(inside.locator('h2')).toHaveCSS('border-top-width', '3px');
  expect((await look(inside)).slice(1)).toEqual((await look(outside)).slice(1));
});

test('one class restyles a part or our buttons, whichever sheet comes first', async ({ open }) => {
  const style = '<style>.pad { padding: 7px } .mine button { background: navy }</style>';
  for (const head of [style + STYLESHEET, STYLESHEET + style]) {
    const root = await open(slot('Newspaper', { seed: 1, className: 'mine' }), { head });
    await expect(root.locator('.pad')).toHaveCSS('padding', '7px');
    for (const name of ['q', 'Hint']) {
      const button = root.getByRole('button', { name, exact: true });
      await button.hover();
      await expect(button).toHaveCSS('background-color', 'rgb(0, 0, 128)');
    }
  }
});

test('the stylesheet has nothing global, and nothing that a host can rescale', () => {
  expect(ours()).not.toMatch(/@layer|@property|--tw-|\drem\b|url\(|@keyframes (?!gm-)/);
});

for (const name of GAMES) {
  test(`${name} takes its theme from one class, on it or on an ancestor`, async ({ open }) => {
    const theme = '.mine { --games-surface: #fdf6e7; --games-text: #33261a; --games-radius: 3px }';
    const head = `<style>${theme}</style>${STYLESHEET}`;
    const bodies = [
      slot(name, { seed: 1, className: 'mine' }),
      slot(name, undefined, 'class="mine"'),
    ];
    for (const body of bodies) {
      const card = (await open(body, { head })).locator('> *');
      await expect(card).toHaveCSS('background-color', 'rgb(253, 246, 231)');
      await expect(card).toHaveCSS('color', 'rgb(51, 38, 26)');
      await expect(card).toHaveCSS('border-radius', '3px');
    }
  });
}

for (const [scheme, theme, system, isDark] of [
  ['normal', undefined, 'dark', false],
  ['dark', undefined, 'light', true],
  ['dark', 'light', 'dark', false],
  ['light', 'dark', 'light', true],
  ['light', 'system', 'dark', true],
]) {
  test(`theme ${theme} on a ${scheme} page and a ${system} system`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme: system });
    const root = await open(slot('Hangman', { seed: 1, theme }, `style="color-scheme: ${scheme}"`));
    const surface = isDark ? 'rgb(24, 27, 35)' : 'rgb(255, 255, 255)';
    await expect(root.locator('> *')).toHaveCSS('background-color', surface);
  });
}
