// Loads each daily card in an article on a slow phone, beside react-chessboard's bare board, and
// compares how long each blocks the page. Then it times the first taps of a player.
import type { Browser, Page } from '@playwright/test';
import { median } from './median.js';
import { CATEGORIES, MEASURES, tasksIn, withPages, type TraceEvent } from './pages.js';

const ROUNDS = 5;
const SLOWDOWN = 4;
/** A task blocks the page for as long as it runs past this, as in Total Blocking Time. */
const LONG_TASK_MS = 50;
const TAP_TARGET_MS = 100;
const PEER = 'react-chessboard';

/** Each card, and the names of the buttons that a player taps first. */
const CARDS: Record<string, RegExp[]> = {
  Hangman: [/^e$/, /^a$/, /^Hint$/],
  FloodIt: [/absorbs [1-9]/, /^Hint$/, /absorbs [1-9]/, /^Undo$/],
  RobotRace: [/^Hint$/, /^Diag/],
  SnowQuest: [/^North$/, /^Hint$/, /^South$/],
};
const PANELS = [/^How to play$/, /^Close$/, /^Results$/];

const ARTICLE = `<body style="font-family: sans-serif"><h1>The day's puzzle</h1><div id="game"></div>
  ${`<p>${'The rest of the article follows the game. '.repeat(12)}</p>`.repeat(10)}`;

const scriptOf = (imports: string, props: object): string => `${imports}
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';

  performance.mark('main-thread');
  // Playwright's own way of waiting would add long tasks to the page.
  window.shown = new Promise((done) => {
    const look = () => document.querySelector('[data-state=playing], [data-square]') ? done() : setTimeout(look, 100);
    look();
  });
  createRoot(document.getElementById('game')).render(createElement(Game, ${JSON.stringify(props)}));`;

const SCRIPTS: Record<string, string> = {
  [PEER]: scriptOf(`import { Chessboard as Game } from '${PEER}';`, {}),
};
for (const card of Object.keys(CARDS)) {
  for (const entry of ['', '/lazy']) {
    SCRIPTS[card + entry] = scriptOf(
      `import { ${card} as Game } from '@games/react${entry}'; import '@games/react/styles.css';`,
      { daily: '2024-02-29', storageKey: 'daily' },
    );
  }
}

interface Visit {
  tasks: TraceEvent[];
  slowestTapMs: number;
}

/** The longest that any of these taps took from the touch to the next paint. */
async function timeTaps(page: Page, names: RegExp[]): Promise<number> {
  const durations = await page.evaluateHandle(() => {
    const found = [0];
    new PerformanceObserver((list) => {
      found.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
    return found;
  });
  for (const name of names) {
    await page.getByRole('button', { name }).first().tap();
    // Long enough for a move to be acted out, and for the next tap not to be a stray one.
    await page.waitForTimeout(900);
  }
  return Math.max(...(await durations.jsonValue()));
}

/** A first visit: each page has a new process, and nothing in its cache. */
async function visit(browser: Browser, address: string, taps: RegExp[]): Promise<Visit> {
  const phone = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
  const page = await browser.newPage(phone);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.goto(address);
  await page.evaluate('shown');
  // What a game puts off until after its first paint counts too.
  await page.waitForTimeout(1000);
  const tasks = tasksIn(await browser.stopTracing());
  const slowestTapMs = await timeTaps(page, taps);
  await page.close();
  return { tasks, slowestTapMs };
}

function blockingOf(visits: Visit[], field: 'dur' | 'tdur'): number {
  const excess = (task: TraceEvent): number =>
    Math.max(0, (task[field] ?? 0) / 1000 - LONG_TASK_MS);
  return median(visits.map(({ tasks }) => tasks.reduce((sum, task) => sum + excess(task), 0)));
}

function report(visits: Map<string, Visit[]>): void {
  console.log(`Blocking time of a first load, with the CPU ${SLOWDOWN} times slower.`);
  console.log(
    `Medians of ${ROUNDS}. Targets: 1.00 of the bare board, and ${TAP_TARGET_MS} ms a tap.`,
  );
  for (const [name, own] of visits) {
    const figures = MEASURES.map(([measure, field]) => {
      const [blocked, peer] = [own, visits.get(PEER) ?? []].map((it) => blockingOf(it, field));
      return `${((blocked ?? 0) / (peer ?? 0)).toFixed(2)} (${blocked?.toFixed(0)} ms) ${measure}`;
    });
    const tap = median(own.map(({ slowestTapMs }) => slowestTapMs));
    console.log(`${name.padEnd(18)}${figures.join(', ')}${tap ? `; slowest tap ${tap} ms` : ''}`);
  }
}

await withPages(ARTICLE, SCRIPTS, async (browser, address) => {
  const visits = new Map(Object.keys(SCRIPTS).map((name) => [name, [] as Visit[]]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, own] of visits) {
      const moves = CARDS[name];
      own.push(await visit(browser, `${address}${name}/`, moves ? [...moves, ...PANELS] : []));
    }
  }
  report(visits);
});
