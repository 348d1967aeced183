import { test as base, expect } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { visit, type Engine } from './engine.js';
import { openFirefox } from './firefox.js';
import { openSite, type Site } from './site.js';
import { openWebKit } from './webkit.js';

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern */

/** `open(body)` shows a page in the project's engine. Any error or warning on it fails the test. */
export const test = base.extend<
  { site: Site; open: (body: string) => Promise<void> },
  { engine: Engine }
>({
  engine: [
    async ({}, provide, { project }) => {
      const engine = await (project.name === 'webkit' ? openWebKit() : openFirefox());
      await provide(engine);
      await engine.close();
    },
    { scope: 'worker' },
  ],

  async site({}, provide) {
    const site = await openSite();
    await provide(site);
    site.close();
  },

  async open({ engine, site }, provide, info) {
    await provide((body) => visit(engine, site.add(body)));
    if (info.status !== 'passed')
      await writeFile(info.outputPath('page.png'), await engine.screenshot());
    const complaints = await engine.run('sessionStorage.complaints ?? ""');
    await engine.goto('about:blank');
    expect(complaints).toBe('');
  },
});
