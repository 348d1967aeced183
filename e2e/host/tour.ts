import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator } from '@playwright/test';
import { playToEnd, playTurn, press } from '../players.js';

export async function expectAccessible(root: Locator) {
  // Contrast is judged once nothing is fading in.
  await root.evaluate((top) => {
    const ending = top
      .getAnimations({ subtree: true })
      .filter(({ effect }) => effect.getTiming().iterations < Infinity);
    return Promise.allSettled(ending.map(({ finished }) => finished));
  });
  const { violations } = await new AxeBuilder({ page: root.page() })
    .include('[data-game]')
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

/** Goes through every state that a player meets, calling `check` in each. */
export async function tour(root: Locator, check: (root: Locator) => Promise<void>) {
  await expect(root).toHaveAttribute('data-state', 'playing');
  await check(root);
  await playTurn(root);
  await check(root);
  for (const name of ['How to play', /^(Settings|Two players)$/]) {
    await press(root.getByRole('button', { name, exact: true }).first(), 'mouse');
    await check(root);
    await root.page().keyboard.press('Escape');
  }
  await playToEnd(root);
  await check(root);
}
