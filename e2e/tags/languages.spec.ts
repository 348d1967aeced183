import { expect } from '@playwright/test';
import { GAMES, LANGUAGES, rulesOf } from '../../scripts/packaging/packages.js';
import { expectFailure, key, scriptFor, spell, test } from './site.js';

const tablesOf = (code: string) => import(`@games/core/languages/${code}`);
const hangman = (attributes: string) =>
  `${scriptFor('hangman')}<games-hangman word="cat" ${attributes}></games-hangman>`;

for (const code of LANGUAGES) {
  test(`every tag speaks ${code}, on a page with no charset`, async ({ page, site }) => {
    await site.open(
      GAMES.map((it) => `${scriptFor(it)}<games-${it} lang="${code}"></games-${it}>`).join(''),
    );
    const tables = await tablesOf(code);
    for (const game of GAMES) {
      const root = page.locator(`[data-game=${game}]`);
      await expect(root).toHaveAccessibleName(tables[`${rulesOf(game)}Labels`].title);
      await expect(root).toHaveCSS('direction', code === 'ar' ? 'rtl' : 'ltr');
    }
  });
}

test('a new language keeps the game, and its region is ignored', async ({ page, site }) => {
  const root = await site.open(hangman(''));
  await key(root, 'c').click();
  await page.locator('games-hangman').evaluate((tag: HTMLElement) => (tag.lang = 'es-MX'));
  await expect(root).toHaveAccessibleName((await tablesOf('es')).hangmanLabels.title);
  await spell(root, 'at');
});

for (const lang of ['es', 'pl']) {
  test(`the host's labels come first, in ${lang}`, async ({ site }) => {
    const root = await site.open(hangman(`lang="${lang}" labels='{"title":"Week 3"}'`));
    await expect(root).toHaveAccessibleName('Week 3');
    await expect(root).toHaveAttribute('lang', lang);
  });
}

test("says when a language's script is missing", async ({ site }) => {
  site.files['/games/es.js'] = 404;
  await expectFailure(site, await site.open(hangman('lang="es"')), 'es.js could not be loaded');
});
