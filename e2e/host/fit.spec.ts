import { expect, type Locator } from '@playwright/test';
import { playToEnd, playTurn } from '../players.js';
import { GAMES, slot, test } from './host.js';

const BOXES = [
  [320, 480],
  [360, 560],
  [390, 664],
  [600, 400],
  [844, 390],
  [1280, 640],
];

/** Whatever in the game sticks out of its box, scrolls without cause, or is too small. */
function faultsIn(root: Locator) {
  return root.evaluate((top) => {
    const MAY_SCROLL = '[role=log], [data-part=log], [data-part=transcript], [data-part=panel]';
    const box = top.parentElement.getBoundingClientRect();
    const isClipped = (element) =>
      element !== top &&
      (getComputedStyle(element).overflowY !== 'visible' || isClipped(element.parentElement));

    return [...top.querySelectorAll('*')].flatMap((element) => {
      const { left, right, top: above, bottom, width, height } = element.getBoundingClientRect();
      const style = getComputedStyle(element);
      if (style.visibility === 'hidden' || width < 2) return [];
      const beyond = Math.max(
        box.left - left,
        right - box.right,
        box.top - above,
        bottom - box.bottom,
      );
      const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
      const fontSize = parseFloat(style.fontSize) * (element.getScreenCTM?.().a ?? 1);
      const scrolls = /auto|scroll/.test(style.overflowY) && element.scrollHeight > height + 2;
      const faults = {
        'sticks out': beyond > 1 && !isClipped(element.parentElement),
        scrolls: scrolls && !element.closest(MAY_SCROLL) && !element.querySelector(MAY_SCROLL),
        'small text': hasText && fontSize < 11.9,
        'small target': element.matches('button, select') && Math.min(width, height) < 23.9,
      };
      return Object.keys(faults)
        .filter((fault) => faults[fault])
        .map((fault) => `${fault}: ${element.outerHTML.slice(0, 80)}`);
    });
  });
}

async function expectWholeInEveryBox(root: Locator) {
  for (const [width, height] of BOXES) {
    await root.page().setViewportSize({ width, height });
    await expect.poll(() => faultsIn(root), `${width}×${height}`).toEqual([]);
    expect(await root.locator('> *').boundingBox()).toEqual({ x: 0, y: 0, width, height });
  }
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const name of GAMES) {
  test(`${name} fits six boxes at the start, in play, in a panel and at the end`, async ({
    page,
    open,
  }) => {
    const root = await open(
      slot(name, { seed: 'host', fit: true }, 'style="position: fixed; inset: 0"'),
    );
    await expectWholeInEveryBox(root);
    await page.setViewportSize({ width: 320, height: 480 });
    await playTurn(root);
    await expectWholeInEveryBox(root);
    await root.getByRole('button', { name: 'How to play' }).click();
    await expectWholeInEveryBox(root);
    await page.keyboard.press('Escape');
    await playToEnd(root);
    await expectWholeInEveryBox(root);
  });
}
