import { expect } from '@playwright/test';
import { expectFailure, key, scriptFor, spell, test } from './site.js';

const hangman = (attributes: string) =>
  `${scriptFor('hangman')}<games-hangman ${attributes}></games-hangman>`;

test('says that it is loading, in its language, while its file comes', async ({ site }) => {
  let arrive: (text: string) => void;
  site.files['/a.csv'] = new Promise((resolve) => (arrive = resolve));
  const root = await site.open(hangman('lang="es" words-src="/a.csv"'));
  await expect(root).toHaveAttribute('data-state', 'loading');
  await expect(root).toHaveText('Cargando…');
  arrive('cat');
  await spell(root, 'cat');
});

test('takes the old game away while the next file comes', async ({ page, site }) => {
  site.files['/a.csv'] = 'cat';
  site.files['/b.csv'] = new Promise(() => undefined);
  const root = await site.open(hangman('words-src="/a.csv"'));
  await key(root, 'c').click();
  await page.locator('games-hangman').evaluate((tag) => tag.setAttribute('words-src', '/b.csv'));
  await expect(root).toHaveText('Loading…');
});

test('lets the player try a failed file again', async ({ site }) => {
  const root = await site.open(hangman('words-src="/a.csv"'));
  await expectFailure(site, root, '404');
  site.files['/a.csv'] = 'cat';
  await root.getByRole('button', { name: 'Try again' }).click();
  await spell(root, 'cat');
});

for (const [where, css] of [
  ['the page', 'main > div { height: 3000px }'],
  ['a box that scrolls', 'main { height: 400px; overflow: auto } main > div { height: 3000px }'],
]) {
  test(`a lazy tag far down ${where} loads and deals only as it nears`, async ({ page, site }) => {
    site.files['/site.css'] = css;
    site.files['/a.csv'] = 'cat';
    const lazy = hangman('loading="lazy" lang="es" words-src="/a.csv" storage-key="lazy"');
    const eager = '<games-hangman word="dog"></games-hangman>';
    await site.open(`<link rel="stylesheet" href="/site.css">${eager}<div></div>${lazy}`);
    await spell(page.locator('.gm-root').first(), 'dog');
    const root = page.locator('.gm-root').last();
    await expect(root).toHaveAttribute('data-state', 'loading');
    expect(site.requests.sort()).toEqual(['/class/page.html', '/games/hangman.js', '/site.css']);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);

    await root.evaluate((it) => {
      const box = document.querySelector('main');
      const scroller = box.scrollHeight > box.clientHeight ? box : document.documentElement;
      scroller.scrollBy(0, it.getBoundingClientRect().top - scroller.clientHeight - 200);
    });
    await expect(root).toHaveAttribute('data-state', 'playing');
    await expect(root).not.toBeInViewport();
  });
}
