import { expect } from '@playwright/test';
import { saveIn } from '../../packages/core/test/record.js';
import { BOXES, faultsIn } from '../host/faults.js';
import { GAMES, slot } from '../host/host.js';
import { cardIn, type Card } from './card.js';
import { poll, type Engine } from './engine.js';
import { test } from './fixtures.js';
import { followHint, playToEnd, TURNS } from './turns.js';

const idOf = (name: string) => name.replace(/\B[A-Z]/, '-$&').toLowerCase();

/** The figures in the header, but for the clock. */
const figures = (card: Card) =>
  card.read((root) => root.querySelector('[data-part=figures]').textContent.replace(/Time.*/, ''));

async function expectWholeInEveryBox(engine: Engine, card: Card) {
  // WebKit's window cannot be as narrow as a phone, so the game's parent is resized.
  for (const [width, height] of BOXES) {
    await engine.run(`game.style.cssText = 'width: ${width}px; height: ${height}px'`);
    await poll(() => card.read(faultsIn), `${width}×${height}`).toEqual([]);
    const size = await card.read(({ firstElementChild: { offsetWidth, offsetHeight } }) => [
      offsetWidth,
      offsetHeight,
    ]);
    expect(size).toEqual([width, height]);
  }
}

for (const name of GAMES) {
  const turn = TURNS[name];

  test(`${name} hydrates, outlives a reload, and fits to its end`, async ({ engine, open }) => {
    await open(slot(name, { seed: 'host', storageKey: 'game', fit: true }, 'id="game"'));
    const card = cardIn(engine);
    await poll(card.state).toBe('playing');
    await expectWholeInEveryBox(engine, card);

    const stored = async () => saveIn(await engine.run<string>('localStorage.game'));
    await turn(card);
    const before = { save: await stored(), figures: await figures(card) };
    expect(JSON.parse(before.save)).toHaveProperty('moves.0');
    await engine.reload();
    await poll(card.state).toBe('playing');
    expect({ save: await stored(), figures: await figures(card) }).toEqual(before);
    await expectWholeInEveryBox(engine, card);

    const winQuest = async () => followHint(card, await stored());
    await playToEnd(card, name === 'SnowQuest' ? winQuest : turn);
    await expectWholeInEveryBox(engine, card);
  });

  test(`${name} plays to its end as a tag`, async ({ engine, open }) => {
    const tag = `games-${idOf(name)}`;
    await open(`<script src="/${idOf(name)}.js"></script><${tag} id="game" seed="host"></${tag}>`);
    await engine.run(`addEventListener('games-end', ({ target }) => (window.ended = target.id))`);
    await playToEnd(cardIn(engine), turn);
    await poll(() => engine.run('window.ended')).toBe('game');
  });
}

const seat = (name: string, id: string, room: string) =>
  `<div id="${id}" data-component="${name}" data-props="{}" data-room="${room}"></div>`;

for (const name of ['FloodIt', 'SnowQuest']) {
  test(`${name} plays to its end in a room, through a reload`, async ({ engine, site, open }) => {
    const [room] = await site.makeRoom(idOf(name));
    await open(seat(name, 'game', room));
    const card = cardIn(engine);
    await poll(card.state).toBe('playing');
    await TURNS[name](card);
    const before = await figures(card);
    await engine.reload();
    await poll(() => figures(card)).toBe(before);
    await playToEnd(card, TURNS[name]);
  });
}

test('Hangman: one friend sets a word, and the other finds it', async ({ engine, site, open }) => {
  const [first, second] = await site.makeRoom('hangman');
  await open(seat('Hangman', 'guesser', first) + seat('Hangman', 'setter', second));
  const [guesser, setter] = [cardIn(engine, 'guesser'), cardIn(engine, 'setter')];
  await setter.fill('Secret word for the other player', 'cab\n');
  await playToEnd(guesser, TURNS.Hangman);
  expect(await guesser.said()).toMatch(/You win!\s+The word was cab/);
  await poll(setter.said).toContain('Your friend found it.');
});

test('RobotRace: two friends race to the end', async ({ engine, site, open }) => {
  const [first, second] = await site.makeRoom('robot-race');
  await open(seat('RobotRace', 'first', first) + seat('RobotRace', 'second', second));
  const cards = [cardIn(engine, 'first'), cardIn(engine, 'second')];
  await playToEnd(cards[0], async () => {
    for (const card of cards) if (await card.has('Diag')) await TURNS.RobotRace(card);
  });
  await poll(cards[1].state).toBe('over');
  expect(await figures(cards[1])).toBe(await figures(cards[0]));
});
