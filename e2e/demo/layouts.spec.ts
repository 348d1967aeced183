import { expect } from '@playwright/test';
import { button, game, test, visit } from './site.js';

test.use({ reducedMotion: 'reduce' });

test('the newspaper plays by its own buttons, and ends in its own dialog', async ({ page }) => {
  await visit(page, '/layouts/');
  const gazette = game(page).nth(1);
  const dialog = page.getByRole('dialog', { name: 'Stop press' });
  while (!(await dialog.isVisible())) {
    await button(page, 'A clue').click();
    await gazette.locator('[data-part=color][data-state=hinted]').click();
  }
  await expect(dialog).toContainText(/Reader floods map\s*Moves: (\d+)\. Par: \d+\. Clues: \1\./);

  await page.keyboard.press('z');
  await expect(dialog).toBeHidden();
  await expect(gazette).toHaveAttribute('data-state', 'playing');
  await page.keyboard.press('y');
  await expect(gazette).toHaveAttribute('data-state', 'won');

  await page.reload();
  await expect(gazette).toHaveAttribute('data-state', 'won');
  await expect(dialog).toBeHidden();
  await button(page, 'Next puzzle').click();
  await expect(gazette).toContainText(/0 of \d+ moves/);
});

test('the bare board plays by its keys, apart from the others', async ({ page }) => {
  await visit(page, '/layouts/');
  const held = (index: number) =>
    game(page).nth(index).getByRole('img').first().getAttribute('aria-label');
  const start = await held(0);
  expect(await held(2)).toBe(start);
  for (const key of '123456') await game(page).last().press(key);
  expect(await held(2)).not.toBe(start);
  expect(await held(0)).toBe(start);
});
