import { createSnowQuestSession } from '@games/core';
import { slot } from '../host/host.js';
import { test as base } from './fixtures.js';
import { listenTo, type Listener } from './listener.js';
import { openOrca, type Orca } from './orca.js';

const test = base.extend<
  { listen: (name: string, props: object, before?: string) => Promise<Listener> },
  { orca: Orca }
>({
  orca: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const orca = await openOrca();
      await provide(orca);
      await orca.close();
    },
    { scope: 'worker' },
  ],
  listen: ({ orca, site }, provide) =>
    provide((name, props, before = '') =>
      listenTo(orca, site.add(before + slot(name, props, 'id="game"'))),
    ),
});

test('Hangman', async ({ listen }) => {
  const words = [{ word: 'ox', clue: 'It pulls a cart' }, 'hen'];
  const { focus, press, hears } = await listen('Hangman', { words, seed: 1 });
  await focus('Enter the guess', 'textbox');
  await hears(press('e'), 'Correct. Secret word: blank, e, blank');
  await hears(press('e'), 'You already guessed e. Choose another letter.');
  await hears(press('e'), 'You already guessed e. Choose another letter.');
  await hears(press('h'), 'Correct. Secret word: h, e, blank');

  await focus('Hint');
  await hears(
    press('Return'),
    'You win! The word was hen.',
    'Result panel.',
    'Solved! 3 guesses, 0 misses, 1 hint.',
  );

  await hears(press('Tab'), 'Next word push button.');
  await hears(
    press('Return'),
    'Welcome to the Hangman game.',
    'Enter the guess: entry.',
    '2 letters. Clue: It pulls a cart.',
  );
  // Unless Orca has followed the focus into the field, it keeps this key for itself.
  await hears(
    press('c'),
    'Incorrect. You have 5 incorrect guesses left. Secret word: blank, blank',
  );
});

test('Flood-It', async ({ listen }) => {
  const { focus, press, hears } = await listen('FloodIt', { board: '2x2:0112,3' });
  await focus('Yellow');
  await hears(
    press('Return'),
    'Yellow. Absorbed 2 cells. 2 moves left. 75% flooded. Cells in reach: Blue 1.',
  );
  await hears(press('Tab'), 'Blue: absorbs 1 cell push button.');
  await hears(
    press('Return'),
    'You win! Flooded in 2 moves. Par is 2.',
    'Result panel.',
    'Flooded! On par, 0 hints, 0 undos.',
  );
});

test('Robot Race', async ({ listen }) => {
  const robots = [{ driver: 'player' }, { driver: 'player' }];
  const rolls = [
    { steps: 2, facing: 'up' },
    { steps: 2, facing: 'up' },
  ];
  const { focus, press, hears } = await listen('RobotRace', { size: 3, robots, rolls, seed: 1 });
  await focus('Diag');
  await hears(press('Return'), 'Artoo rolls 2 to (3,3): +6. Detoo to steer.');
  await hears(
    press('Return'),
    'Game over! Artoo arrived first. The points are tied. Artoo: 8. Detoo: 8. 1 round.',
    'Result panel.',
  );
});

/** A script that stores a quest in which one more turn of waiting is the last. */
async function nearlyFrozen() {
  let stored: string;
  const storage = { getItem: () => stored ?? null, setItem: (_, text) => void (stored = text) };
  const session = createSnowQuestSession({
    options: { seed: 'host' },
    storage,
    storageKey: 'game',
  });
  await session.start();
  for (let turn = 0; turn < 19; turn++) session.send({ type: 'say', text: 'wait' });
  await session.stop();
  return `<script>localStorage.game = ${JSON.stringify(stored)}</script>`;
}

test('SnowQuest: a turn', async ({ listen }) => {
  const { focus, press, hears } = await listen('SnowQuest', { seed: 'host' });
  await focus('North');
  await hears(
    press('Return'),
    'Old Forge. The smith has gone, but the hearth remembers: coals still glow under the ash. ' +
      'Horseshoes hang from a beam above the anvil and the slack bellows. ' +
      'An old hermit in a blanket is lecturing the empty air.',
  );
});

test('SnowQuest: an ending', async ({ listen }) => {
  const props = { seed: 'host', storageKey: 'game' };
  const { focus, type, press, hears } = await listen('SnowQuest', props, await nearlyFrozen());
  await focus('Command', 'textbox');
  await type('wait');
  await hears(
    press('Return'),
    'You stamp your feet and let a little time go by. Frostbite sinks its teeth in. ' +
      'The End: Lost in the Post. You sit down, just for a moment, and it is not even cold any more. ' +
      'The snow tucks you in. You scored 0 of 100 points in 20 turns. ' +
      'You can "undo" your last move, check your "score" or "restart".',
  );
});
