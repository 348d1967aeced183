import { createSnowQuestSession } from '@games/core';
import { expect, type Locator } from '@playwright/test';
import { playTurn, press } from '../players.js';
import { GAMES, overflowing, slot, test } from './host.js';
import { expectAccessible, tour } from './tour.js';

const fits = (root: Locator) => expect.poll(() => overflowing(root)).toEqual([]);

/** A record of SnowQuest with only its last few turns to play. */
async function nearlyWonQuest() {
  const session = createSnowQuestSession({ options: { seed: 'host' } });
  await session.start();
  while (!session.state.view.fight) session.send({ type: 'play', move: session.match.hint() });
  return session.record();
}

/** The props of games that are soon over. */
const SHORT = { FloodIt: { size: 6 }, RobotRace: { size: 5 }, SnowQuest: { storageKey: 'quest' } };

test.beforeEach(async ({ page }) => {
  const record = await nearlyWonQuest();
  await page.addInitScript((text) => (localStorage.quest ??= text), record);
});

for (const name of GAMES) {
  const short = { seed: 'host', ...SHORT[name] };
  // A tour of SnowQuest starts at the start, since its hints are followed quickly.
  const touring = { ...short, storageKey: undefined, controls: { settings: true } };

  test.describe(name, () => {
    for (const [theme, width] of [
      ['light', 1280],
      ['dark', 360],
    ]) {
      test(`gives axe nothing to find, ${theme} at ${width} pixels`, async ({ page, open }) => {
        await page.setViewportSize({ width, height: 900 });
        await tour(await open(slot(name, { ...touring, theme })), expectAccessible);
      });
    }

    test('holds at 280 pixels, right to left', async ({ open }) => {
      await tour(
        await open(slot(name, touring, 'style="width: 280px"'), { html: 'dir="rtl"' }),
        fits,
      );
    });

    test('holds in forced colours, with text at 200%', async ({ page, context, open }) => {
      await page.setViewportSize({ width: 640, height: 400 });
      await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
      const browser = await context.newCDPSession(page);
      await browser.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
      const root = await open(slot(name, touring));
      await expect(root.locator('> *')).toHaveCSS('font-size', '32px');
      await tour(root, fits);
    });

    test('shows the focus on every stop', async ({ page, open }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const root = await open(`${slot(name, touring)}<button>After</button>`);
      await playTurn(root);
      await page.mouse.move(0, 0);
      await root.focus();
      const stop = root.locator(':focus');
      const stops = [];
      for (await page.keyboard.press('Tab'); await stop.count(); await page.keyboard.press('Tab')) {
        const control = await stop.elementHandle();
        const focused = await root.screenshot();
        await control.evaluate((element) => element.blur());
        const html = await control.evaluate((element) => element.outerHTML);
        expect(focused.equals(await root.screenshot()), html).toBe(false);
        await control.focus();
        stops.push(await control.evaluate((element) => element.textContent));
      }
      expect(stops).toEqual(
        expect.arrayContaining(['How to play', expect.stringMatching(/^(Hint|Step)/)]),
      );
      await expect(page.getByRole('button', { name: 'After' })).toBeFocused();
    });

    test('plays to the end and again by keyboard alone, never losing the focus', async ({
      open,
    }) => {
      const root = await open(slot(name, short));
      const hasFocus = () => root.evaluate((top) => top.matches(':focus-within'));
      do {
        await playTurn(root, 'keyboard');
        await expect.poll(hasFocus).toBe(true);
      } while ((await root.getAttribute('data-state')) === 'playing');
      await press(root.getByRole('button', { name: 'Play again' }), 'keyboard');
      await expect(root).toHaveAttribute('data-state', 'playing');
      await expect.poll(hasFocus).toBe(true);
    });

    test.describe('on a phone', () => {
      test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

      test('plays to the end by touch, and nothing jumps', async ({ open }) => {
        const root = await open(slot(name, short));
        const heights = new Set();
        while ((await root.getAttribute('data-state')) === 'playing') {
          await playTurn(root, 'touch');
          heights.add((await root.boundingBox()).height);
        }
        await expect(root.getByRole('button', { name: 'Play again' })).toBeVisible();
        heights.add((await root.boundingBox()).height);
        expect([...heights]).toHaveLength(1);
      });
    });
  });
}
