import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectFailure, scriptFor, test } from './site.js';

const garden = readFileSync(new URL('../../adventures/garden.json', import.meta.url), 'utf8');
const tag = `${scriptFor('adventure')}<games-adventure story-src="/garden.json" storage-key="garden"></games-adventure>`;

test('plays a story from a file, and keeps it through a reload', async ({ page, site }) => {
  site.files['/garden.json'] = `\uFEFF${garden}`;
  const root = await site.open(tag);
  await root.getByRole('button', { name: 'Take hat' }).click();
  await page.reload();
  await root.getByRole('textbox').fill('w. give hat to gardener. e. unlock gate. e. take kite');
  await page.keyboard.press('Enter');
  await expect(root).toHaveAttribute('data-state', 'won');
});

test('names the problem of a story that cannot be won', async ({ site }) => {
  site.files['/garden.json'] = garden.replace('"at": "lane"', '"at": "garden"');
  await expectFailure(site, await site.open(tag), 'The straw hat can never be had');
});
