import { expect } from '@playwright/test';
import { bundle } from '../../scripts/packaging/bundle.js';
import { expectFailure, test } from './site.js';

// On React itself, as in a host that has it already. The install test builds one on Preact.
const SCRIPT = `
  import { defineTag, jsonFile } from '@games/elements/define';
  import { defineGame } from '@games/react/kit';
  import { createElement as h } from 'react';

  const game = {
    id: 'bell',
    setup: ({ level }) => level,
    checkSetup: (setup) => setup,
    start: ({ rings }) => ({ status: 'playing', rings }),
    play: ({ rings }) => ({ ok: true, state: { status: rings > 1 ? 'playing' : 'won', rings: rings - 1 }, events: [] }),
    view: (state) => state,
    moves: () => ['ring'],
  };
  const Bell = defineGame({
    game,
    labels: { title: 'Bell', rules: 'Ring it.', ring: 'Ring' },
    optionNames: ['level'],
    Board: ({ play, t }) => h('button', { className: 'bell', onClick: () => play('ring') }, t('ring')),
  });
  defineTag('my-bell', Bell, {
    files: { level: jsonFile },
    languages: { he: async () => ({ ring: 'צלצל' }) },
    styles: '.bell { color: rgb(200, 0, 0) }',
  });`;
const tagWith = (attributes: string) =>
  `<meta charset="utf-8"><script src="/bell.js"></script><my-bell ${attributes}></my-bell>`;

test.beforeEach(async ({ site }) => {
  const [script] = await bundle(SCRIPT, {}, { output: { format: 'iife', codeSplitting: false } });
  site.files['/bell.js'] = script.code;
});

test("a host's game gets its file, its styles and its language", async ({ site }) => {
  site.files['/level.json'] = '\uFEFF{ "rings": 1 }';
  const root = await site.open(tagWith('level-src="/level.json" lang="he"'));
  const bell = root.getByRole('button', { name: 'צלצל' });
  await expect(bell).toHaveCSS('color', 'rgb(200, 0, 0)');
  await expect(root).toHaveCSS('direction', 'rtl');
  await bell.click();
  await expect(root).toHaveAttribute('data-state', 'won');
});

test('a file that is not JSON says so, and the same text may be in the page', async ({
  page,
  site,
}) => {
  site.files['/level.json'] = '{ rings: 1 }';
  const root = await site.open(tagWith('level-src="/level.json"'));
  await expectFailure(site, root, 'not JSON');
  await page.locator('my-bell').evaluate((tag) => {
    tag.removeAttribute('level-src');
    tag.setAttribute('level', '{ "rings": 1 }');
  });
  await root.getByRole('button', { name: 'Ring' }).click();
  await expect(root).toHaveAttribute('data-state', 'won');
});
