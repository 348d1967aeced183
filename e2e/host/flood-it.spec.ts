import { expect, type Locator } from '@playwright/test';
import { slot, test } from './host.js';
import { expectAccessible } from './tour.js';

// Each colour is one wide column.
const STRIPES = { board: '6x2:012345012345,9' };

const button = (root: Locator, name: string | RegExp) => root.getByRole('button', { name });

/** The colour on screen at a point of an element, given as shares of its width and height. */
async function pixelOf(element: Locator, across: number, down: number) {
  const page = element.page();
  const { x, y, width, height } = await element.boundingBox();
  const clip = { x: x + width * across, y: y + height * down, width: 1, height: 1 };
  const png = await page.screenshot({ clip });
  return page.evaluate(async (bytes) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
    return canvas.getImageData(0, 0, 1, 1).data.join();
  }, Array.from(png));
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`buttons match their cells in automatic dark mode, on a ${colorScheme} system`, async ({
    page,
    context,
    open,
  }) => {
    await page.emulateMedia({ colorScheme });
    const browser = await context.newCDPSession(page);
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    const root = await open(slot('FloodIt', STRIPES, 'style="width: 360px"'));
    const buttons = await root.locator('[data-part=color]').all();
    expect(buttons).toHaveLength(6);
    for (const [color, swatch] of buttons.entries()) {
      const cell = await pixelOf(root.getByRole('img'), (color + 0.5) / 6, 0.75);
      expect(await pixelOf(swatch, 0.85, 0.7)).toBe(cell);
    }
  });

  test(`the main button can be read in automatic dark mode, on a ${colorScheme} system`, async ({
    page,
    context,
    open,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const browser = await context.newCDPSession(page);
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    // The letter is a solid block, so the middle of the button has the colour of its text.
    const root = await open(slot('FloodIt', { board: '2x2:0111,1', labels: { playAgain: '█' } }));
    await root.press('2');
    const main = button(root, '█');
    const greenAt = async (across) => Number((await pixelOf(main, across, 0.5)).split(',')[1]);
    expect(Math.abs((await greenAt(0.5)) - (await greenAt(0.15)))).toBeGreaterThan(150);
  });
}

test('a colour that an ancestor repaints is not called by its old name', async ({ open }) => {
  const root = await open(slot('FloodIt', STRIPES, 'style="--games-color-1: teal"'));
  await button(root, 'Hint').click();
  await expect(root.getByRole('status')).toHaveText('Hint: try Colour 2.');
});

for (const [width, height] of [
  [320, 480],
  [390, 664],
  [600, 400],
  [844, 390],
]) {
  test(`a review and its board are whole in ${width} by ${height}`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 900, height: 700 });
    const props = { board: '2x2:0112,9', fit: true };
    const root = await open(slot('FloodIt', props, `style="width:${width}px;height:${height}px"`));
    await root.focus();
    await page.keyboard.type('3213');
    await button(root, 'Review').click();
    await expect(button(root, 'Try again from here')).toBeInViewport({ ratio: 1 });
    await expect(button(root, 'Close')).toBeInViewport({ ratio: 1 });
    expect((await root.getByRole('img').boundingBox()).height).toBeGreaterThan(180);
    await expectAccessible(root);

    await button(root, 'Try again from here').click();
    await page.keyboard.type('23');
    await expect(root.getByRole('status')).toContainText('Practice. You win!');
    await expect(button(root, 'Back to review')).toBeInViewport({ ratio: 1 });
  });
}
