import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { PROGRESS } from './progress.js';
import { at, GAMES, test } from './site.js';

// Commit a9bc42b wrote these keys. When a test fails, mend the code: visitors hold such keys.
const { keys, visits } = JSON.parse(readFileSync('e2e/demo/fixtures/release-2.json', 'utf8'));

test.use({ reducedMotion: 'reduce', timezoneId: 'UTC' });

for (const id of GAMES) {
  test(`${id}: each page opens what the second release stored`, async ({ page }) => {
    await page.clock.setSystemTime(new Date('2026-12-20T12:00:00Z'));
    await page.goto(at('/404.html'));
    await page.evaluate((stored) => Object.assign(localStorage, stored), keys);
    for (const { path, progress } of visits.filter((visit) => visit.id === id)) {
      await page.goto('about:blank');
      await page.goto(at(path));
      const root = page.locator(`[data-game=${id}]`);
      await expect.poll(() => PROGRESS[id](root), { message: path }).toEqual(progress);
    }
  });
}
