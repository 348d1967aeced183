import { expect } from '@playwright/test';
import { BOXES, faultsIn } from './faults.js';
import { slot, test } from './host.js';

const CLUE =
  'A large animal of the African plains, with a very long neck and legs, that eats the leaves at the tops of trees';

const SCRIPTS = [
  ['en', 'happy birthday to you'],
  ['ru', 'достопримечательность'],
  ['el', 'καλημέρα σας'],
  ['ar', 'مدرسة كبيرة'],
  ['he', 'יום הולדת שמח'],
  ['hi', 'जन्मदिन मुबारक'],
  ['ta', 'பிறந்தநாள் கொண்டாட்டம்'],
  ['th', 'สุขสันต์วันเกิด'],
  ['ja', 'がっこう'],
  ['ja', 'おたんじょうびおめでとうございます'],
  ['ko', '생일 축하합니다'],
  ['zh', '生日快乐'],
];

/** The cards that have a tile outside their board, or a board outside their box. It runs in the page. */
function cardsWithTilesCut() {
  const isInside = (inner, outer) => {
    const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
    return Math.min(a.left - b.left, b.right - a.right, a.top - b.top, b.bottom - a.bottom) > -1;
  };
  const isWhole = (box) => {
    const board = box.querySelector('[data-part=board]');
    const tiles = [...board.querySelectorAll('[data-part=tile]')];
    const isSeen = (tile) =>
      tile.checkVisibility({ visibilityProperty: true }) && isInside(tile, board);
    return isInside(board, box) && tiles.length > 0 && tiles.every(isSeen);
  };
  return [...document.querySelectorAll('[data-component]')]
    .filter((box) => !isWhole(box))
    .map(({ dataset }) => dataset.props.slice(0, 120));
}

async function expectTilesInSight(page, findOtherFaults = async () => []) {
  for (const [width, height] of BOXES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(cardsWithTilesCut), `${width}×${height}`).toEqual([]);
    expect(await findOtherFaults(), `${width}×${height}`).toEqual([]);
  }
}

const cards = (list: object[]) =>
  list
    .map((props) => slot('Hangman', { seed: 'host', fit: true, ...props }, 'class="box"'))
    .join('') +
  '<style>html { scrollbar-width: none } body { margin: 0 } .box { height: 100vh }</style>';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [when, props] of Object.entries({
  'at the start': {},
  'at the start of a daily in keyboard order': { daily: '2026-01-01', keyboard: 'layout' },
  'at the end': { maxMisses: 1, guessed: 'q' },
})) {
  test(`every tile of eleven scripts is in sight ${when}, in each box`, async ({ page, open }) => {
    const words = (word) => [{ word, clue: 'daily' in props ? 'A clue' : CLUE }];
    await open(cards(SCRIPTS.map(([locale, word]) => ({ ...props, locale, words: words(word) }))));
    await expectTilesInSight(page, async () => {
      const faults = await page.evaluate<string[]>(
        `[...document.querySelectorAll('[data-game]')].flatMap(${faultsIn})`,
      );
      // A long clue gives way to the tiles, and then scrolls.
      return faults.filter((fault) => !/^scrolls.*gm-clue/.test(fault));
    });
  });
}

test('every tile of the longest phrase is in sight, under the longest clue', async ({
  page,
  open,
}) => {
  const clue = CLUE.repeat(90);
  const phrases = ['a quick brown fox '.repeat(11), 'x'.repeat(200), 'கொண்டாட்டம் '.repeat(16)];
  const lists = phrases.map((word) => ({ words: [{ word, clue }], maxMisses: 1 }));
  await open(cards([...lists, ...lists.map((props) => ({ ...props, guessed: 'z' }))]));
  await expectTilesInSight(page);
});
