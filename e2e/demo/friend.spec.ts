import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { at, button, copy, game, test as base, visit } from './site.js';

const PHONE = { width: 390, height: 664 };

const bar = (page: Page) => page.locator('[data-part=room]');
const result = (page: Page) => page.getByRole('group', { name: 'Result' });

/** `arrive` opens a link in another browser, whose connection can be cut and listened to. With a name, it sits. */
const test = base.extend({
  async arrive({ browser, faults }, use) {
    const contexts = [];
    await use(async (link: string, name?: string) => {
      const context = await browser.newContext({ viewport: PHONE, reducedMotion: 'reduce' });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().message));
      const page = await context.newPage();
      const line = { isCut: false, heard: [], socket: undefined };
      await page.routeWebSocket(/\/rooms\//, (socket) => {
        expect(socket.url()).not.toContain('?');
        if (line.isCut) return socket.close();
        line.socket = socket;
        socket.connectToServer().onMessage((text) => {
          line.heard.push(text);
          socket.send(text);
        });
      });
      await page.goto(link);
      if (name !== undefined) {
        await page.getByLabel('Your name').fill(name);
        await button(page, 'Join').click();
      }
      if (!link.includes('pass=')) await expect(bar(page)).toContainText(/here|playing|Join/);
      async function whileCut(act) {
        line.isCut = true;
        await line.socket.close();
        await expect(bar(page)).toContainText('Offline');
        await act();
        line.isCut = false;
      }
      return {
        page,
        whileCut,
        heard: () => line.heard.join(),
        messages: () => line.heard.map((text) => JSON.parse(text)),
      };
    });
    for (const context of contexts) await context.close();
  },
});
test.use({ reducedMotion: 'reduce' });

async function makeRoom(page: Page, title: string, link = 'Copy link to play') {
  await visit(page, '/friend/');
  await page.getByRole('button', { name: new RegExp(`^${title} (?!race)`) }).click();
  await expect(bar(page)).toContainText(/here|playing/);
  return copy(page, link);
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** By keyboard, since an ending ignores a click for a moment, as a stray one. */
async function askForRematch(page: Page) {
  await button(page, 'Play again').press('Enter');
}

test('two friends finish a race and start another, through a reload and a cut', async ({
  page,
  arrive,
}) => {
  const link = await makeRoom(page, 'Robot Race');
  await expect(bar(page)).toContainText('Friend not here');
  const watcher = await arrive(link);
  const friend = await arrive(`${link}.`, 'Ben');
  await expect(bar(page)).toContainText('Ben is here · 1 watching');
  await expect(page).toHaveTitle(/^Your turn · /);
  await expect(friend.page).toHaveTitle(/^Play a friend/);
  await expect(bar(friend.page)).toContainText('Your friend’s turn');
  await expectAccessible(friend.page);

  // What the spectator hears says where each robot stands.
  const squares = [
    { x: 1, y: 1 },
    { x: 1, y: 1 },
  ];
  const turns = () =>
    watcher
      .messages()
      .flatMap(({ events = [] }) => events)
      .filter(({ type }) => type === 'move')
      .map(({ events }) => events[0]);
  async function steer(seat: number) {
    const player = [page, friend.page][seat];
    const before = turns().length;
    const { x, y } = squares[seat];
    await expect(bar(player)).toContainText('Your turn');
    await game(player).press(x === 8 ? 'ArrowUp' : y === 8 ? 'ArrowRight' : 'd');
    await expect.poll(() => turns().length).toBe(before + 1);
    const { type, target, robot } = turns().at(-1);
    expect(robot).toBe(seat);
    if (type === 'moved') squares[seat] = target;
  }
  const isHome = (seat: number) => squares[seat].x === 8 && squares[seat].y === 8;

  await friend.whileCut(async () => {
    await expect(bar(page)).toContainText('Ben is away');
    await steer(0);
  });
  await steer(1);
  await page.reload();
  let winner;
  while (!isHome(0) || !isHome(1)) {
    expect(friend.heard()).not.toMatch(/seed|rolls/);
    for (const seat of [0, 1]) {
      if (!isHome(seat)) await steer(seat);
      if (isHome(seat)) winner ??= seat;
    }
  }

  const players = [page, friend.page];
  await expect(result(players[winner])).toContainText(/You win/);
  await expect(result(players[1 - winner])).toBeVisible();
  await expect(result(players[1 - winner])).not.toContainText(/You win/);
  await expect(result(watcher.page)).toBeVisible();
  await expect(result(watcher.page)).not.toContainText(/You/);
  await askForRematch(page);
  await expect(bar(friend.page)).toContainText('Your friend wants a rematch');
  await askForRematch(friend.page);
  await expect(game(watcher.page)).toHaveAttribute('data-state', 'playing');
  await expect(bar(page)).toContainText('Ben’s turn');
});

test('two friends each set a word for the other, through a reload and a cut', async ({
  page,
  arrive,
}) => {
  const link = await makeRoom(page, 'Hangman');
  const watcher = await arrive(await copy(page, 'Copy link to watch'));
  const friend = await arrive(link, '');
  async function setWord(setter: Page, word: string) {
    await setter.getByRole('textbox', { name: 'Secret word for the other player' }).fill(word);
    await button(setter, 'Start').click();
  }
  async function guess(guesser: Page, letters: string) {
    await expect(bar(guesser)).toContainText('Your turn');
    for (const letter of letters) await game(guesser).press(letter);
  }

  await expectAccessible(friend.page);
  await setWord(friend.page, 'quiz');
  await guess(page, 'qx');
  await expect(button(friend.page, 'x, incorrect')).toBeVisible();
  await button(friend.page, 'z').click({ force: true });
  await expect(bar(friend.page)).toContainText('It is not your turn');
  await page.reload();
  expect(watcher.heard()).not.toContain('quiz');
  await friend.whileCut(() => guess(page, 'uiz'));
  await expect(game(page)).toContainText('You win!');
  await expect(game(friend.page)).toContainText('Your friend found it.');
  await expect(game(watcher.page)).toContainText('The word was found.');

  await askForRematch(friend.page);
  await askForRematch(page);
  await setWord(page, 'fjord');
  await guess(friend.page, 'abceg');
  await expect(button(page, 'g, incorrect')).toBeVisible();
  expect(friend.heard()).not.toContain('fjord');
  await guess(friend.page, 'h');
  await expect(game(friend.page)).toContainText('The secret word was fjord. You lose!');
  await expect(game(page)).toContainText('Your friend did not find it.');
});

test('a player moves to another device, and the host frees the seat that they leave', async ({
  page,
  arrive,
}) => {
  const link = await makeRoom(page, 'Robot Race');
  const friend = await arrive(link, 'Ben');
  const moveLink = await copy(page, 'Copy link to move to another device');
  const { page: phone } = await arrive(moveLink);
  await expect(bar(page)).toContainText('Your turn');
  await button(phone, 'Play here').click();
  await expect(bar(phone)).toContainText('Your turnBen is here');
  expect(phone.url()).toBe(link);
  await expect(bar(page)).toContainText('Player 1’s turn');

  await friend.page.close();
  await button(phone, 'Free the seat').click();
  await button(page, 'Join').click();
  await expect(bar(phone)).toContainText('Friend here');
});

for (const title of ['Flood-It', 'SnowQuest']) {
  test(`a friend watches ${title}, with all of the card on a phone’s screen`, async ({
    page,
    arrive,
  }) => {
    const watcher = await arrive(await makeRoom(page, title, 'Copy link to watch'));
    await expect(bar(watcher.page)).toContainText('You are watching');
    await expect(game(watcher.page)).toBeInViewport({ ratio: 1 });
    const before = await game(watcher.page).textContent();
    if (title === 'Flood-It') for (const key of '12') await game(page).press(key);
    else await button(page, 'Hint').click();
    await expect(game(watcher.page)).not.toHaveText(before);
  });
}

test('a link to a room that has gone says so', async ({ page }) => {
  await page.goto(at(`/friend/#game=hangman&room=${'0'.repeat(32)}`));
  await expect(page.getByText('This room has expired')).toBeVisible();
});

test('one failed look for the server is not taken for a static host', async ({ page }) => {
  const notServer = (route) => route.fulfill({ contentType: 'text/html', body: '<p>' });
  await page.route(/\/rooms\//, notServer, { times: 1 });
  const retried = page.waitForResponse(
    (response) =>
      response.headers()['content-type']?.includes('json') && response.url().endsWith('/rooms/'),
  );
  await visit(page, '/friend/');
  await retried;
  await expect(page.getByRole('button', { name: 'Robot Race' })).toBeVisible();
});

test('a static host says what it needs', async ({ page }) => {
  await page.route(/\/rooms\//, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<p>' }),
  );
  await visit(page, '/friend/');
  await expect(page.getByRole('heading', { name: 'This page needs a server' })).toBeVisible();
  await expectAccessible(page);
});
