import { expect, type Locator } from '@playwright/test';
import { slot, test } from './host.js';

const button = (root: Locator, name: string) => root.getByRole('button', { name, exact: true });
const inBox = (name: string, props: object) =>
  slot(name, { ...props, fit: true }, 'style="position: fixed; inset: 0"');

async function expectInSight(root: Locator, ...names: string[]) {
  for (const [width, height] of [
    [320, 480],
    [390, 664],
    [600, 400],
  ]) {
    await root.page().setViewportSize({ width, height });
    for (const name of names) await expect(button(root, name)).toBeInViewport({ ratio: 0.99 });
  }
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [game, props, start] of [
  ['FloodIt', { colors: 8 }, 'Start'],
  ['RobotRace', { robots: [{}, {}] }, 'Start the race'],
  ['SnowQuest', {}, 'New game'],
] as const) {
  test(`the buttons of ${game}'s settings and help stay in sight`, async ({ open }) => {
    const root = await open(inBox(game, props));
    const panel = root.locator('[data-part=panel]');
    await button(root, 'Settings').click();
    await expectInSight(panel, start, 'Close');
    await button(root, 'How to play').click();
    await expectInSight(panel, 'Close');
  });
}

test('the buttons of a review with many costly moves stay in sight', async ({ open }) => {
  const root = await open(inBox('FloodIt', { seed: 'host', size: 10 }));
  while ((await root.getAttribute('data-state')) === 'playing') {
    for (const key of '121314151623') await root.press(key);
  }
  await button(root, 'Review').click();
  await expectInSight(root.locator('[data-part=panel]'), 'Try again from here', 'Close');
});
