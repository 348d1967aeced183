import { expect, type Locator } from '@playwright/test';
import { playTurn } from '../players.js';
import { GAMES, slot, test } from './host.js';
import { expectAccessible } from './tour.js';

const button = (root: Locator, name: string) => root.getByRole('button', { name, exact: true });

async function centreOf(control: Locator): Promise<[number, number]> {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const name of GAMES) {
  test(`Escape closes ${name}'s panel, and only then the dialog around it`, async ({
    page,
    open,
  }) => {
    const root = await open(`<dialog style="width: 500px">${slot(name)}</dialog>`);
    const dialog = page.locator('dialog');
    await dialog.evaluate((element) => element.showModal());
    await button(root, 'How to play').click();
    await page.keyboard.press('Escape');
    await expect(button(root, 'How to play')).toHaveAttribute('aria-expanded', 'false');
    await expect(dialog).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  });

  test(`${name} prints dark on white from the dark theme`, async ({ page, open }) => {
    const card = (await open(slot(name, { seed: 'host', theme: 'dark' }))).locator('> *');
    await page.emulateMedia({ media: 'print' });
    await expect(card).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(card).toHaveCSS('color', 'rgb(26, 30, 39)');
    await expect(card).toHaveCSS('print-color-adjust', 'exact');
  });
}

for (const [surface, theme] of [
  ['#fdf6e7', 'dark'],
  ['#ffd54a', 'dark'],
  ['#1d1233', 'light'],
  ['#12433a', 'light'],
]) {
  test(`the ink suits a surface of ${surface} under the ${theme} theme`, async ({ open }) => {
    const props = { word: 'ab', maxMisses: 1, theme };
    const root = await open(slot('Hangman', props, `style="--games-surface: ${surface}"`));
    for (const letter of 'az') {
      await button(root, letter).click();
      await expectAccessible(root);
    }
  });
}

test('the tiles and keys of Hangman grow with the font', async ({ page, context, open }) => {
  const sizes = async () => {
    const root = await open(slot('Hangman', { word: 'cat' }, 'style="width: 360px"'));
    const key = button(root, 'w');
    expect(await key.evaluate((element) => element.scrollWidth <= element.clientWidth)).toBe(true);
    return Promise.all(
      [key, root.getByText('?').first()].map(async (part) => (await part.boundingBox()).height),
    );
  };
  const usual = await sizes();
  const browser = await context.newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  for (const [index, size] of (await sizes()).entries())
    expect(size / usual[index]).toBeGreaterThan(1.4);
});

test("a friend's secret survives an input method, and is not in the accessibility tree", async ({
  page,
  context,
  open,
}) => {
  const root = await open(slot('Hangman', {}));
  await button(root, 'Two players').click();
  await page.keyboard.type('zeb');
  const browser = await context.newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.press('Escape');
  await browser.send('Input.insertText', { text: 'ú' });
  await expect(root.getByLabel('Secret word for')).toHaveValue('••••');
  expect(JSON.stringify(await browser.send('Accessibility.getFullAXTree'))).not.toContain('zeb');
  await page.keyboard.press('Enter');
  await page.keyboard.type('zebu');
  await expect(root.getByRole('status')).toContainText('The word was zebú.');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a stray tap neither wipes an ending nor costs a miss', async ({ page, open }) => {
    await page.clock.install();
    const root = await open(slot('Hangman', { word: 'a' }));
    await page.clock.pauseAt(Date.now() + 60_000);
    await playTurn(root, 'touch');
    const playAgain = await centreOf(button(root, 'Play again'));
    await page.clock.runFor(700);
    await page.touchscreen.tap(...playAgain);
    await expect(root).toHaveAttribute('data-state', 'won');

    await page.clock.runFor(1000);
    // The browser counts taps by its own clock, and the second of a pair is ignored too.
    await page.waitForTimeout(600);
    await page.touchscreen.tap(...playAgain);
    await expect(root).toHaveAttribute('data-state', 'playing');
    await page.clock.runFor(120);
    await page.touchscreen.tap(...playAgain);
    await expect(root.getByRole('status')).toContainText('Welcome');
  });
});

test('the clock runs only while the game is on screen', async ({ page, open }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const root = await open(`<div style="height: 2000px"></div>${slot('FloodIt')}`);
  const time = root.getByText(/^\d+:\d\d$/);
  async function waitAt(top: number, ms: number) {
    // Observers hear in the order that they were made, so the game's has heard before this one.
    await root.evaluate((element, y) => {
      scrollTo(0, y);
      return new Promise((heard) => new IntersectionObserver(heard).observe(element));
    }, top);
    await page.clock.runFor(ms);
  }

  await waitAt(0, 14_000);
  await expect(time).toHaveText('0:00');
  await waitAt(2000, 3500);
  await expect(time).toHaveText('0:03');
  await waitAt(0, 60_000);
  await waitAt(2000, 2000);
  await expect(time).toHaveText('0:05');
});
