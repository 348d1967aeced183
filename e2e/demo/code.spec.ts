import { expect, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { at, button, copy, game, test, visit } from './site.js';

const SET_UPS = [
  '/flood-it/#seed=a%22%26%3C%27&size=5&height=4&difficulty=hard&limit=false&marks=true&hint=false&surface=%23ffeedd',
  '/hangman/#seed=a&maxMisses=9&drawing=snowman&accents=strict&round=2&theme=dark&locale=es',
  '/robot-race/#seed=a&size=5&name1=O%27Hara%20%22B%22&radius=0&undo=false&lang=ar',
  '/snow-quest/#seed=a&difficulty=easy&volume=80',
];

/** Every listing on a page, as the files that a developer would make of it. */
async function listingsOf(page: Page) {
  const listings: Record<string, string>[] = [];
  for (const box of await page.locator('div:has(> pre[role=region])').all()) {
    const files: Record<string, string> = {};
    const tabs = await box.getByRole('group').getByRole('button', { name: /\./ }).all();
    for (const tab of tabs) {
      await tab.click();
      files[await tab.innerText()] = await box.locator('pre').innerText();
    }
    if (!tabs.length) files['game.tsx'] = await box.locator('pre').innerText();
    listings.push(files);
  }
  return listings;
}

test('each listing compiles by itself, against the built packages', async ({ page }, info) => {
  const listings = [];
  for (const path of ['/', '/core/', '/layouts/', ...SET_UPS]) {
    await visit(page, path);
    listings.push(...(await listingsOf(page)));
  }
  expect(listings).toHaveLength(6 + SET_UPS.length);

  for (const [index, files] of listings.entries()) {
    mkdirSync(info.outputPath(`${index}`), { recursive: true });
    for (const [name, code] of Object.entries<string>(files)) {
      writeFileSync(join(info.outputPath(`${index}`), name), code);
      // The compiler takes any stylesheet on trust.
      const sheets = [...code.matchAll(/^import '\.\/(.+)';$/gm)].map(([, sheet]) => sheet);
      expect(Object.keys(files)).toEqual(expect.arrayContaining(sheets));
    }
  }
  const compilerOptions = { lib: ['ES2023', 'DOM'], types: ['vite/client'], noEmit: true };
  const config = info.outputPath('tsconfig.json');
  writeFileSync(
    config,
    JSON.stringify({ extends: resolve('tsconfig.base.json'), compilerOptions }),
  );
  execFileSync('node', ['node_modules/typescript/bin/tsc', '-p', config], { stdio: 'inherit' });
});

for (const path of SET_UPS) {
  test(`the HTML of ${path.split('/')[1]} plays the same game on a bare page`, async ({ page }) => {
    const names = () =>
      game(page)
        .locator('[aria-label]')
        .evaluateAll((all) => all.map((each) => each.getAttribute('aria-label')));
    await visit(page, path);
    if (/lang=|locale=/.test(path)) await expect(game(page)).toHaveAttribute('lang');
    const shown = await names();
    await button(page, 'HTML').click();
    const html = await copy(page, 'Copy code');

    const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`;
    await page.route('**/bare.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(at('/bare.html'));
    await expect(game(page)).toHaveAttribute('data-state', 'playing');
    await expect.poll(names).toEqual(shown);
  });
}
