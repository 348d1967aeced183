// Plays the largest Flood-It board in Chromium, as a host would ship it, and times every task.
import type { Page } from '@playwright/test';
import { CATEGORIES, MEASURES, tasksIn, withPages, type TraceEvent } from './pages.js';

const TARGET_MS = 50;
const MOVES_A_ROUND = 12;

const SCRIPT = `import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { FloodIt } from '@games/react';
import '@games/react/styles.css';

const props = { seed: 'bench', size: 100, colors: 10, moveLimit: null, marks: true, storageKey: 'bench' };
createRoot(document.getElementById('game')).render(createElement(FloodIt, props));`;

/** The key of the hinted colour, or else of the one that absorbs most; nothing after the end. */
function nextKey(page: Page): Promise<string | null | undefined> {
  return page.evaluate(() => {
    const colors = [...document.querySelectorAll('[data-state=playing] [aria-keyshortcuts]')];
    const counts = colors.map((color) => Number(color.lastChild?.textContent) || 0);
    const best =
      document.querySelector('[data-hinted]') ?? colors[counts.indexOf(Math.max(...counts))];
    return best?.getAttribute('aria-keyshortcuts');
  });
}

/** Plays to the end as a restless player would, and returns the number of moves. */
async function play(page: Page): Promise<number> {
  const { keyboard, mouse } = page;
  const { x, y } = (await page.getByRole('img').boundingBox()) ?? { x: 0, y: 0 };
  await page.locator('[data-game]').focus();
  for (let moves = 0; ; moves++) {
    // The greedy moves between hints leave the par solution, so each hint needs a search.
    if (moves % MOVES_A_ROUND === 0) {
      // Only this waterfall runs its whole course. The next move cuts the others short.
      await page.locator('[data-phase=waiting]').waitFor();
      for (const step of [0, 1, 2]) await mouse.move(x + 20 + step * 40 + (moves % 300), y + 430);
      for (const key of 'zyh') await keyboard.press(key);
    }
    const key = await nextKey(page);
    if (!key) return moves;
    await keyboard.press(key);
  }
}

function report(moves: number, tasks: TraceEvent[]): void {
  console.log(`100x100, 10 colours: ${moves} moves to the end, ${tasks.length} tasks`);
  for (const [measure, field] of MEASURES) {
    const times = tasks.map((task) => (task[field] ?? 0) / 1000).sort((a, b) => b - a);
    const over = times.filter((ms) => ms > TARGET_MS).length;
    console.log(
      `Longest task ${measure}: ${times[0]?.toFixed(1)} ms; ${over} over ${TARGET_MS} ms (target: none)`,
    );
  }
}

await withPages('<div id="game"></div>', { largest: SCRIPT }, async (browser, address) => {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${address}largest/`, { timeout: 120_000 });
  await page.locator('[data-state=playing]').waitFor({ timeout: 120_000 });
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.evaluate(() => void performance.mark('main-thread'));
  const moves = await play(page);
  report(moves, tasksIn(await browser.stopTracing()));
});
