import { expect } from '@playwright/test';
import { expectFailure, scriptFor, spell, test } from './site.js';

const SCHEDULE =
  'daily-src="/words/{date}.json" daily-from="2027-01-06" daily-time-zone="Asia/Tokyo" daily-days="Mon, tue wednesday thu fri"';
const hangman = (attributes: string) =>
  `${scriptFor('hangman')}<games-hangman ${attributes}></games-hangman>`;

// Still Sunday for the player, and Monday in Tokyo.
test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date('2027-01-10T20:00Z')));

test('plays a schedule of files, and a streak steps over the weekend', async ({ site }) => {
  site.files['/words/2027-01-11.json'] = '{"word":"owl"}';
  site.files['/words/2027-01-08.json'] = '{"word":"newt"}';
  const root = await site.open(hangman(SCHEDULE));
  const button = (name: string) => root.getByRole('button', { name, exact: true });
  await spell(root, 'owl');
  await button('Results').click();
  for (const day of [5, 9, 12]) await expect(button(`January ${day}, 2027`)).toBeDisabled();
  await button('January 8, 2027').click();
  await spell(root, 'newt');
  await expect(root).toContainText('Streak 2');
  expect(site.requests.filter((path) => path.startsWith('/words/'))).toHaveLength(2);
});

test('holds its size when a file is missing, says so, and tries again', async ({ page, site }) => {
  const root = await site.open(hangman(SCHEDULE));
  await expect(root.getByRole('alert')).toContainText('could not be loaded');
  await expect.poll(() => site.complaints.join()).toContain('its server answered 404');
  site.complaints.length = 0;
  const size = await page.locator('games-hangman').boundingBox();
  site.files['/words/2027-01-11.json'] = '{"word":"owl"}';
  await root.getByRole('button', { name: 'Try again' }).click();
  await expect(root).toHaveAttribute('data-state', 'playing');
  expect(await page.locator('games-hangman').boundingBox()).toEqual(size);
});

test('names a bad attribute', async ({ site }) => {
  for (const [attribute, message] of [
    ['daily-src="/words.json"', /daily-src must be an address with \{date\}/],
    ['daily-days="mon-fri"', /daily-days must be/],
    ['daily-time-zone="London"', /timeZone/],
  ] as const) {
    await expectFailure(site, await site.open(hangman(attribute)), message);
  }
});
