import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { saveIn } from '../../packages/core/test/record.js';
import { at, button, copy, finish, game, GAMES, move, test, visit } from './site.js';

// Still the 5th in UTC, so the date must be the reader's own.
const MORNING = new Date('2027-03-05T20:00Z');
test.use({ timezoneId: 'Pacific/Auckland', reducedMotion: 'reduce' });
test.beforeEach(({ context }) => context.clock.install({ time: MORNING }));

const lastDealtFirst = (a, b) => b.playedAt - a.playedAt;
const stored = async (page: Page, id: string) =>
  JSON.parse(
    saveIn(
      await page.evaluate((key) => localStorage[key], `games-demo:today:${id}`),
      lastDealtFirst,
    ),
  );
const bar = (page: Page) => page.locator('[data-part=daily]');
const shared = (page: Page) => copy(page, 'Copy result');

async function type(page: Page, keys: Iterable<string>) {
  for (const key of keys) await game(page).press(key);
}

const solve = async (page: Page) => type(page, (await stored(page, 'hangman')).setup.word);

async function flood(page: Page) {
  const { solution } = (await stored(page, 'flood-it')).setup;
  await type(page, solution.map((color) => color + 1).join(''));
  await expect(game(page)).toHaveAttribute('data-state', 'won');
}

async function loseFlood(page: Page) {
  while ((await game(page).getAttribute('data-state')) === 'playing') await type(page, '12');
  await expect(game(page)).toHaveAttribute('data-state', 'lost');
}

for (const id of GAMES) {
  test(`today's ${id} resumes after a reload, and ends with a result to copy`, async ({ page }) => {
    await visit(page, `/today/${id}/`);
    await expect(bar(page)).toContainText('6 Mar 2027');
    await expect(button(page, 'Copy result')).toBeHidden();
    while (!(await stored(page, id)).moves.length) await move(page);
    const { moves } = await stored(page, id);

    await visit(page, `/today/${id}/`);
    expect((await stored(page, id)).moves.slice(0, moves.length)).toEqual(moves);
    await finish(page);
    const text = await shared(page);
    expect(text).toMatch(new RegExp(`^.+ 2027-03-06\n[^]+\n${page.url()}\\?date=2027-03-06$`));

    await visit(page, `/today/${id}/`);
    await expect(button(page, 'Play again')).toBeVisible();
    expect(await shared(page)).toBe(text);
    await button(page, 'Results').click();
    await expect(page.getByRole('table', { name: /^Days by (?!score)/ })).toContainText('This day');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test(`today's ${id} is whole on the first screen of a phone and a laptop`, async ({ page }) => {
    await visit(page, `/today/${id}/`);
    for (const [width, height] of [
      [390, 664],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of ['card', 'board', 'pad', 'tools'])
        await expect(page.locator(`[data-part=${part}]`)).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test('a phone gives its screen to the board, and Results keeps all that can be pressed in sight', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await visit(page, '/today/flood-it/');
  const { y, height } = await page.locator('[data-part=board]').boundingBox();
  expect(y).toBeLessThan(120);
  expect(height).toBeGreaterThan(330);
  await flood(page);
  await button(page, 'Results').click();
  for (const name of ['Close', 'Copy result', '31 March 2027', 'Export'])
    await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
});

test('a shared result gives the same board in Honolulu, next morning and in Settings', async ({
  page,
  browser,
}) => {
  await visit(page, '/today/flood-it/');
  const { cells } = (await stored(page, 'flood-it')).setup;
  await flood(page);
  const text = await shared(page);

  for (const [timezoneId, time] of [
    ['Pacific/Honolulu', MORNING],
    ['Pacific/Auckland', new Date('2027-03-06T20:00Z')],
  ] as const) {
    const friend = await browser.newPage({ timezoneId });
    await friend.clock.install({ time });
    await friend.goto(text.split('\n').at(-1));
    await expect(bar(friend)).toContainText('6 Mar 2027');
    expect((await stored(friend, 'flood-it')).setup.cells).toEqual(cells);
    await friend.close();
  }

  await visit(page, '/flood-it/#settings=true');
  await button(page, 'Settings').click();
  await page.getByLabel(/paste a board ID/).focus();
  await page.keyboard.press('ControlOrMeta+V');
  await button(page, 'Start').click();
  await button(page, 'Settings').click();
  await expect(page.getByLabel('This board’s ID')).toHaveValue(new RegExp(cells.join('')));
});

test('a win stands after an undo and a loss', async ({ page }) => {
  await visit(page, '/today/flood-it/');
  await flood(page);
  const first = await shared(page);
  expect(first).toContain('Won · 0 over par');
  expect(first).toMatch(/^▁[▁-▇]{8}█\nUnaided$/m);
  await type(page, 'z'.repeat(10));
  await loseFlood(page);
  await expect(bar(page)).toContainText('Practice');
  await page.reload();
  expect(await shared(page)).toBe(first);
});

test('a loss stands after the best solution is seen and played', async ({ page }) => {
  await visit(page, '/today/flood-it/');
  await loseFlood(page);
  const first = await shared(page);
  await button(page, 'Show the best solution').click();
  await type(page, 'z'.repeat((await stored(page, 'flood-it')).moves.length));
  await flood(page);
  expect(first).toContain('Not won');
  expect(await shared(page)).toBe(first);
});

test('a second tab has the same result, for good, and it keeps the word secret', async ({
  page,
  context,
}) => {
  const second = await context.newPage();
  await visit(second, '/today/hangman/');
  await visit(page, '/today/hangman/');
  await page.bringToFront();
  await finish(page);
  const first = await shared(page);
  expect(first).not.toContain((await stored(page, 'hangman')).setup.word);

  await second.bringToFront();
  expect(await shared(second)).toBe(first);
  await button(second, 'Play again').click();
  await solve(second);
  await expect(game(second)).toHaveAttribute('data-state', 'won');
  await expect(bar(second)).toContainText('Practice');
  await second.reload();
  expect(await shared(second)).toBe(first);
});

test('a game outlasts midnight, the new day is offered, and two wins make a streak', async ({
  page,
}) => {
  await page.clock.setSystemTime(new Date('2027-03-06T23:59+13:00'));
  await visit(page, '/today/hangman/');
  await type(page, 'e');
  await expect(button(page, 'Play today’s')).toBeHidden();
  await page.clock.fastForward('02:00');
  await expect(button(page, 'Play today’s')).toBeVisible();

  await visit(page, '/today/hangman/');
  await solve(page);
  await visit(page, '/today/hangman/');
  expect(await shared(page)).toContain('Hangman 2027-03-06\nWon');
  await button(page, 'Play today’s').click();
  await expect(bar(page)).toContainText('7 Mar 2027');
  await solve(page);
  await expect(bar(page)).toContainText('Streak 2');
});

test('a past day survives a reload, and a link to no real day opens today', async ({ page }) => {
  await visit(page, '/today/hangman/');
  await button(page, 'Results').click();
  await button(page, 'Previous month').click();
  await button(page, '14 February 2027').click();
  await expect(page).toHaveURL(/\?date=2027-02-14$/);
  await page.reload();
  await expect(bar(page)).toContainText('14 Feb 2027');

  for (const date of ['2027-02-30', '1969-12-31', 'soon']) {
    await page.goto(at(`/today/hangman/?date=${date}`));
    await expect(bar(page)).toContainText('6 Mar 2027');
  }
});

test('a link to a day to come says when it opens, and leads to today', async ({ page }) => {
  await page.goto(at('/today/hangman/?date=2027-03-09'));
  await expect(game(page).getByRole('alert')).toContainText('opens on 8 March 2027 at 23:00');
  await button(page, 'Play today’s').click();
  await expect(game(page)).toHaveAttribute('data-state', 'playing');
  await expect(page).toHaveURL(/hangman\/$/);
});

test('a record goes to another browser in a file', async ({ page, browser }) => {
  await visit(page, '/today/hangman/');
  await solve(page);
  await button(page, 'Results').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();

  const other = await browser.newPage();
  await other.clock.install({ time: new Date('2027-03-07T12:00Z') });
  await other.goto(page.url());
  await button(other, 'Results').click();
  await other.getByLabel('Import').setInputFiles(await (await download).path());
  await expect(button(other, '6 March 2027: Won · 0 misses')).toBeVisible();
  await other.close();
});

test('a results panel that fails to load says so, and can be retried', async ({ page, faults }) => {
  await visit(page, '/today/hangman/');
  await page.route('**/*.js', (route) => route.abort());
  await button(page, 'Results').click();
  await expect(game(page).getByRole('alert')).toContainText('could not be loaded');
  await page.unroute('**/*.js');
  faults.length = 0;
  await button(page, 'Try again').click();
  await expect(page.getByRole('timer')).toContainText('Next puzzle in 14:5');
});

test.describe('what the first release stored', () => {
  const snapshots = JSON.parse(
    readFileSync('packages/react/test/fixtures/release-1/demo-daily.json', 'utf8'),
  );
  // Only a result whose game is still there has a picture.
  const RESULTS = {
    hangman: /^Not won · 6 misses\n(○●●●○○○●○○\n)?1 hint$/m,
    'flood-it': /^Not won\n([▁-▇]{10}\n)?1 hint$/m,
    'robot-race': /^Not won\n(○●○●●\n)?Unaided$/m,
    'snow-quest': /^Not won · 0 points\n(♡♡♡\n)?Unaided$/m,
  };

  async function open(page: Page, id: string, date: string, storage: object) {
    await page.clock.setSystemTime(new Date(`${date}T12:00+13:00`));
    await visit(page, '/today/');
    await page.evaluate((texts) => void Object.assign(localStorage, texts), storage);
    await visit(page, `/today/${id}/`);
  }

  for (const { game: id, name, date, storage } of snapshots) {
    const save = JSON.parse(JSON.parse(storage[`games-demo:today:${id}`]).save);

    test(`opens ${id}, ${name}`, async ({ page }) => {
      await open(page, id, date, storage);
      await visit(page, `/today/${id}/`);
      expect(await stored(page, id)).toEqual(save);
      await expect(bar(page)).not.toContainText('Practice');
      if (name === 'finished') expect(await shared(page)).toMatch(RESULTS[id]);
      else await expect(game(page)).toHaveAttribute('data-state', 'playing');
    });

    if (name !== 'finished') continue;
    const resultKey = `games-demo:result:${id}`;
    const inPlay = snapshots.find((other) => other.game === id && other.name === 'in play');

    test(`keeps the result of ${id} when its game was begun again`, async ({ page }) => {
      await open(page, id, date, { ...inPlay.storage, [resultKey]: storage[resultKey] });
      await expect(bar(page)).toContainText('Practice');
      await button(page, 'Results').click();
      expect(await shared(page)).toMatch(RESULTS[id]);
    });
  }

  for (const [id, text, result] of [
    ['hangman', 'Solved, with 2 of 6 misses\n○●○●\nUnaided', 'Won · 2 misses'],
    ['flood-it', 'Flooded in 24 moves, par 22\n2 undos', 'Won · 2 over par'],
    ['robot-race', 'Home before the perfect driver\n59 points to 52\nUnaided', 'Won'],
    ['snow-quest', 'Ended the winter in 80 turns\n75 of 100 points\nUnaided', 'Won · 75 points'],
  ]) {
    test(`begins a streak with yesterday's win at ${id}`, async ({ page }) => {
      const storage = { [`games-demo:result:${id}`]: `Title, 2026-12-24\n${text}` };
      await open(page, id, '2026-12-25', storage);
      await expect(bar(page)).toContainText('25 Dec 2026Streak 1');
      await button(page, 'Results').click();
      await expect(button(page, `24 December 2026: ${result}`)).toBeVisible();
    });
  }
});
