// Measures each built card at every width, and writes the rules that give its stand-in that height.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { format, resolveConfig } from 'prettier';
import { chromiumPath } from './chromium.js';
import { bundle } from './packaging/bundle.js';

const FILE = 'packages/react/src/kit/heights.css';
const [NARROWEST, WIDEST] = [280, 1000];
/** A height may be this far from its rule, which is too little to see as a jump. */
const TOLERANCE_PX = 4;

/** A page that shows a card, and gives its game's id and its height at each width. */
const PAGE = `
  import { Adventure, FloodIt, Hangman, RobotRace, SnowQuest } from '@games/react';
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';

  const story = ${readFileSync('adventures/garden.json', 'utf8')};
  const Story = (props) => createElement(Adventure, { ...props, story: { ...story, id: 'adventure' } });
  window.cards = [Hangman, FloodIt, RobotRace, SnowQuest, Story];
  window.show = (index, daily) => {
    const box = document.body.appendChild(document.createElement('div'));
    createRoot(box).render(createElement(cards[index], daily ? { daily } : { seed: 'heights' }));
  };`;

function measure(root, [narrowest, widest]) {
  const heights = [];
  for (let width = narrowest; width <= widest; width++) {
    root.parentElement.style.width = `${width}px`;
    heights.push(root.offsetHeight);
  }
  root.parentElement.remove();
  return { game: root.dataset.game, heights };
}

/** The straight line through two of the heights, if all between them lie near it. */
function lineThrough(heights, first, last) {
  const slope = last > first ? (heights[last] - heights[first]) / (last - first) : 0;
  const isNear = (height, step) => Math.abs(heights[first] + slope * step - height) <= TOLERANCE_PX;
  if (!heights.slice(first, last + 1).every(isNear)) return undefined;
  const width = NARROWEST + first;
  const share = Math.round(slope * 100);
  return { width, share, base: Math.round(heights[first] - (share * width) / 100), last };
}

/** The heights as a few straight lines, each of which holds from a width up. */
function linesOf(heights) {
  const lines = [];
  for (let first = 0; first < heights.length; first = lines.at(-1).last + 1) {
    let last = heights.length - 1;
    while (!lineThrough(heights, first, last)) last--;
    lines.push(lineThrough(heights, first, last));
  }
  return lines;
}

function rulesOf({ game, heights }, daily) {
  const selector = `.gm-root[data-game='${game}'] > [data-stand-in='${daily ? 'daily' : ''}']`;
  const rules = linesOf(heights).map(({ width, share, base }) => {
    const height = share
      ? `calc(${base}px + ${share} * min(1cqw, ${WIDEST / 100}px))`
      : `${base}px`;
    const rule = `--gm-card-height: ${height};`;
    return width === NARROWEST ? rule : `@container (width >= ${width}px) { ${rule} }`;
  });
  return `${selector} { ${rules.join('\n')} }`;
}

const [script] = await bundle(PAGE, {}, { output: { format: 'iife', codeSplitting: false } });
const browser = await chromium.launch({ executablePath: chromiumPath() });
const rules = [
  '/* The height of each card with default options. `npm run heights` writes this. */',
];
try {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.setContent('<!doctype html><body style="font-family: sans-serif">');
  await page.addStyleTag({ content: readFileSync('packages/react/dist/styles.css', 'utf8') });
  await page.addScriptTag({ content: script.code });
  for (let index = 0; index < (await page.evaluate('cards.length')); index++) {
    for (const daily of [undefined, '2024-02-29']) {
      await page.evaluate((card) => window.show(...card), [index, daily]);
      const root = page.locator('[data-game][data-state=playing]');
      rules.push(rulesOf(await root.evaluate(measure, [NARROWEST, WIDEST]), daily));
    }
  }
} finally {
  await browser.close();
}
const style = { ...(await resolveConfig(FILE)), filepath: FILE };
writeFileSync(FILE, await format(rules.join('\n\n'), style));
