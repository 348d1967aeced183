import { expect, type Locator } from '@playwright/test';
import { playToEnd, playTurn } from '../players.js';
import { BOXES, faultsIn } from './faults.js';
import { GAMES, slot, test } from './host.js';

async function expectWholeInEveryBox(root: Locator) {
  for (const [width, height] of BOXES) {
    await root.page().setViewportSize({ width, height });
    await expect.poll(() => root.evaluate(faultsIn), `${width}×${height}`).toEqual([]);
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
