import * as core from '@games/core';
import { expect } from '@playwright/test';
import { GAMES, slot } from '../host/host.js';
import { cardIn } from './card.js';
import { poll } from './engine.js';
import { test } from './fixtures.js';

/** Each runs in Node and in the page, and is given the core. */
const WORK = {
  'seeds deal': ({ hangman, floodIt, robotRace, snowQuest }) =>
    [0, 1, 4294967295, 'host', '2026-12-25', 'čaj ☃ 🎲'].flatMap((seed) =>
      [hangman, floodIt, robotRace, snowQuest].map((game) => game.setup({ seed })),
    ),

  'hints play whole games': ({ createMatch, hangman, floodIt, robotRace, snowQuest }) =>
    [hangman, floodIt, robotRace, snowQuest].map((game) => {
      const match = createMatch(game, { seed: 'host' });
      while (match.view.status === 'playing') match.play(match.hint());
      return [match.save(), match.view];
    }),

  'plurals are chosen': ({ createFormatter }) => {
    const forms = ['zero', 'one', 'two', 'few', 'many', 'other'];
    const label = Object.fromEntries(forms.map((form) => [form, form]));
    return 'mi cnr sh prs grc en es fr de pt pt-PT ja ar ru pl cy he'.split(' ').map((lang) => {
      const format = createFormatter({ label: '' }, { label }, lang);
      return [
        lang,
        ...Array.from({ length: 125 }, (_, count) => format('label', { count })),
      ].join();
    });
  },
};

for (const [what, work] of Object.entries(WORK)) {
  test(`${what} as in Node`, async ({ engine, open }) => {
    await open('');
    const inPage = await engine.run<string>(`JSON.stringify((${work})(core))`);
    expect(JSON.parse(inPage)).toEqual(JSON.parse(JSON.stringify(work(core))));
  });
}

test('each card hydrates, with a seed and without', async ({ engine, open }) => {
  const cards = GAMES.flatMap((name) => [
    [name, { seed: 'host' }],
    [name, {}],
  ]);
  await open(cards.map(([name, props], id) => slot(name, props, `id="${id}"`)).join(''));
  for (const id of cards.keys()) {
    const card = cardIn(engine, `${id}`);
    // Only a hydrated card answers a click.
    await card.press('How to play');
    await poll(() => card.has('Close')).toBe(true);
  }
});

// For these, each engine's own `Intl` has a different answer.
for (const [locale, word, letters] of [
  ['cnr', 'čaj', 'čaj'],
  ['sh', 'čaj', 'čaj'],
  ['prs', 'آب', 'اب'],
  ['grc', 'λόγος', 'λογσ'],
  ['mi', 'kia', 'kia'],
]) {
  test(`Hangman hydrates and is won in ${locale}`, async ({ engine, open }) => {
    const introMisses = { one: 'One: {count}', few: 'Few: {count}', other: 'Other: {count}' };
    const props = { word, locale, lang: locale, maxMisses: 1, labels: { introMisses } };
    await open(slot('Hangman', props, 'id="game"'));
    const card = cardIn(engine);
    const keys = await card.read((root) => root.querySelector('[role=toolbar]').textContent);
    expect(keys).toBe(core.hangman.setup({ word, locale }).keys.join(''));
    for (const letter of letters) await card.press(letter);
    await poll(card.state).toBe('won');
  });
}
