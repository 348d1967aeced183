import { expect } from '@playwright/test';
import { saveIn } from '../../packages/core/test/record.js';
import { playToEnd, playTurn } from '../players.js';
import { computedStyles, differences, GAMES, overflowing, slot, STYLESHEET, test } from './host.js';

const PLACES = {
  'a flex row': ['display: flex', 'flex: 1'],
  'a flex row that sizes to its content': ['display: flex', ''],
  'a grid cell': ['display: grid; grid-template-columns: 1fr 40px', ''],
  'a column of 280 pixels': ['', 'width: 280px'],
  'a hidden tab': ['display: none', ''],
};

for (const name of GAMES) {
  test.describe(name, () => {
    for (const width of [296, 360, 1280]) {
      test(`hydrates two unseeded copies with no shift at ${width} pixels`, async ({
        page,
        open,
      }) => {
        await page.setViewportSize({ width, height: 800 });
        await open(slot(name, {}) + slot(name, {}), { wait: true });
        const roots = page.locator('[data-game]');
        const boxes = () =>
          roots.evaluateAll((all) => all.map((root) => root.getBoundingClientRect().toJSON()));
        const before = await boxes();
        await expect(roots.first()).toHaveAttribute('data-state', 'dealing');
        await page.evaluate('hydrate()');
        await expect(roots.last()).toHaveAttribute('data-state', 'playing');
        expect(await boxes()).toEqual(before);
      });
    }

    test('fits wherever it is mounted, and when that is resized', async ({ page, open }) => {
      for (const [place, [outer, inner]] of Object.entries(PLACES)) {
        const game = slot(name, undefined, `style="${inner}"`);
        const root = await open(`<div id="place" style="${outer}">${game}<p>Hi</p></div>`);
        await page.locator('#place').evaluate(({ style }) => {
          if (style.display === 'none') style.display = 'block';
        });
        await playTurn(root);
        for (const width of [1280, 700, 480, 350]) {
          await page.setViewportSize({ width, height: 800 });
          await expect.poll(() => overflowing(root), `${place} at ${width}`).toEqual([]);
          expect((await root.boundingBox()).width).toBeGreaterThanOrEqual(280);
        }
      }
    });

    test('plays from a server-rendered page under a strict Content-Security-Policy', async ({
      open,
    }) => {
      const headers = { 'content-security-policy': "default-src 'self'" };
      const root = await open(slot(name), { headers });
      await playToEnd(root);
      await expect(root.locator('[style]')).toHaveCount(0);
    });

    for (const home of ['a shadow root', 'an iframe']) {
      test(`looks and plays the same in ${home}`, async ({ page, open }) => {
        await page.emulateMedia({ reducedMotion: 'reduce' });
        const body = slot(name, undefined, 'style="width: 700px"');
        const usual = await computedStyles((await open(body)).locator('> *'));

        const frame = `<iframe title="Game" width="800" height="900" srcdoc='<!doctype html><html lang="en">${STYLESHEET}<div style="width: 700px"></div>'></iframe>`;
        await open(body + (home === 'an iframe' ? frame : ''), { head: '', wait: true });
        await page.locator('[data-component]').evaluate(async (place, link) => {
          place.replaceChildren();
          let inside = document.querySelector('iframe')?.contentDocument;
          if (!inside) {
            inside = place.attachShadow({ mode: 'open' });
            inside.innerHTML = `${link}<div></div>`;
            await new Promise((loaded) => (inside.firstChild.onload = loaded));
          }
          window.mount(place, inside.querySelector('div'));
        }, STYLESHEET);
        const root = (home === 'an iframe' ? page.frameLocator('iframe') : page).locator(
          '[data-game]',
        );
        expect(differences(await computedStyles(root.locator('> *')), usual)).toEqual([]);
        await playToEnd(root);
      });
    }

    test('resumes after a reload, and follows another tab', async ({ page, context, open }) => {
      const body = slot(name, { storageKey: 'game' });
      const saved = async () => JSON.parse(saveIn(await page.evaluate(() => localStorage.game)));
      const root = await open(body);
      await playTurn(root);
      const { setup, moves } = await saved();
      await page.reload();
      await playToEnd(await open(body, {}, await context.newPage()));
      await expect(root.getByRole('button', { name: 'Play again' })).toBeVisible();
      const ended = await saved();
      expect(ended.setup).toEqual(setup);
      expect(ended.moves.slice(0, moves.length)).toEqual(moves);
    });
  });
}

test('Hangman shows every tile of a long word at 280 pixels', async ({ open }) => {
  for (const word of ['péremption', 'abcdefghij'.repeat(3)]) {
    const root = await open(slot('Hangman', { word }, 'style="width: 280px"'));
    await expect(root.getByText('?', { exact: true })).toHaveCount(word.length);
    expect(await overflowing(root)).toEqual([]);
  }
});

test('Hangman takes a letter from a dead key', async ({ page, context, open }) => {
  const root = await open(slot('Hangman', { word: 'año', locale: 'es' }));
  await root.getByRole('button', { name: 'a', exact: true }).click();
  const keyboard = await context.newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: '˜', selectionStart: 1, selectionEnd: 1 });
  await keyboard.send('Input.insertText', { text: 'ñ' });
  await expect(root.getByRole('img', { name: 'Secret word: a, ñ, blank' })).toBeVisible();
  await expect(root.getByRole('status')).toContainText('Correct.');
});
