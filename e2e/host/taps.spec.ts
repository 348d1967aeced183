import { expect, type Locator } from '@playwright/test';
import { slot, STYLESHEET, test } from './host.js';

const PHONE = { width: 390, height: 664 };
const FILL = 'style="position: fixed; inset: 0"';
const button = (root: Locator, name: string) => root.getByRole('button', { name, exact: true });

/** Taps the middle of a control twice, and tells how many of the two taps reached anything. */
async function doubleTap(control: Locator, input: 'mouse' | 'touch') {
  const page = control.page();
  const { x, y, width, height } = await control.boundingBox();
  const taken = await page.evaluateHandle(() => {
    const clicks = [];
    document.querySelector('[data-game]').addEventListener('click', (it) => clicks.push(it));
    return clicks;
  });
  for (let tap = 0; tap < 2; tap++) {
    const at = [x + width / 2 + tap, y + height / 2] as const;
    await (input === 'touch' ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    await page.clock.runFor(150);
  }
  return taken.evaluate((clicks) => clicks.length);
}

test.use({ viewport: PHONE, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
});

for (const input of ['mouse', 'touch'] as const) {
  test(`by ${input}, what a panel hid does not take the second tap on Close`, async ({ open }) => {
    const root = await open(slot('FloodIt', { size: 6, fit: true }, FILL));
    await button(root, 'Settings').click();
    expect(await doubleTap(button(root, 'Close'), input)).toBe(1);
    await expect(button(root, 'Undo')).toBeDisabled();
  });

  test(`by ${input}, a race does not take the second tap on Start`, async ({ open }) => {
    const root = await open(slot('RobotRace', { seed: 'host', fit: true }, FILL));
    expect(await doubleTap(button(root, 'Start the race'), input)).toBe(1);
  });

  test(`by ${input}, a host's dialog and the keys under it keep apart`, async ({ page, open }) => {
    const css = '.verdict button { position: fixed; inset: 0; width: 100%; height: 100% }';
    const head = `${STYLESHEET}<style>${css}</style>`;
    const root = await open(slot('OwnEnding', { word: 'a' }), { head });
    expect(await doubleTap(button(root, 'a'), input)).toBe(1);
    await expect(root).toHaveAttribute('data-state', 'won');

    await page.clock.runFor(1000);
    expect(await doubleTap(button(root, 'Another go'), input)).toBe(1);
    await expect(root).toHaveAttribute('data-state', 'playing');
  });

  test(`by ${input}, a control that stays takes both taps`, async ({ open }) => {
    const root = await open(slot('Hangman', { word: 'abcdef' }));
    expect(await doubleTap(button(root, 'Hint'), input)).toBe(2);
  });
}

test('quick taps on two keys that touch both count', async ({ page, open }) => {
  const root = await open(slot('Hangman', { word: 'ab' }));
  const [a, b] = [await button(root, 'a').boundingBox(), await button(root, 'b').boundingBox()];
  await page.touchscreen.tap(a.x + a.width - 5, a.y + 20);
  await page.touchscreen.tap(b.x + 5, b.y + 20);
  await expect(root).toHaveAttribute('data-state', 'won');
});
