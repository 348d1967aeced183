import { expect, type Page } from '@playwright/test';
import { button, copy, finish, game, GAMES, move, test, visit } from './site.js';

// Still the 5th in UTC, so the date must be the reader's own.
test.use({ timezoneId: 'Pacific/Auckland', reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.clock.setSystemTime(new Date('2027-03-05T20:00Z')));

const stored = (page: Page, id: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).save, `games-demo:today:${id}`);
const result = (page: Page) => page.getByRole('status', { name: 'Your result' });

for (const id of GAMES) {
  test(`today's ${id} resumes after a reload, and ends with a result to copy`, async ({ page }) => {
    await visit(page, `/today/${id}/`);
    await expect(page.getByText(/Saturday,? 6 March 2027/)).toBeVisible();
    await expect(button(page, 'Copy result')).toBeDisabled();
    while (!JSON.parse(await stored(page, id)).moves.length) await move(page);
    const { moves } = JSON.parse(await stored(page, id));

    await visit(page, `/today/${id}/`);
    expect(JSON.parse(await stored(page, id)).moves.slice(0, moves.length)).toEqual(moves);
    await finish(page);
    const text = await copy(page, 'Copy result');
    expect(text).toMatch(new RegExp(`^.+, 2027-03-06\n[^]+\n${page.url()}$`));

    await visit(page, `/today/${id}/`);
    await expect(button(page, 'Play again')).toBeVisible();
    expect(await copy(page, 'Copy result')).toBe(text);
  });
}

test('the result keeps the word secret, stands after a replay, and is gone tomorrow', async ({
  page,
}) => {
  await visit(page, '/today/hangman/');
  const { word } = JSON.parse(await stored(page, 'hangman')).setup;
  await finish(page);
  const first = await result(page).textContent();
  expect(await copy(page, 'Copy result')).not.toContain(word);

  await button(page, 'Play again').click();
  for (const letter of new Set(word)) await button(page, letter).click();
  await expect(game(page)).toHaveAttribute('data-state', 'won');
  await expect(result(page)).toHaveText(first);

  await page.clock.setSystemTime(new Date('2027-03-06T20:00Z'));
  await visit(page, '/today/hangman/');
  await expect(game(page)).toHaveAttribute('data-state', 'playing');
  await expect(button(page, 'Copy result')).toBeDisabled();
});
