import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { snowQuest } from '@games/core/snow-quest';
import { describeContract, expectGameError } from '../../test/game-contract.js';
import {
  answerTo,
  saveOf,
  session,
  valley,
  withBestGear,
  withBluntSword,
} from '../../test/snow-quest.js';

describeContract(snowQuest, fc.record({ difficulty: fc.constantFrom('easy', 'normal', 'hard') }));

function fightWell({ match, send }) {
  send('attack');
  while (match.view.fight) send(answerTo(match.view.fight.warning));
}

/** Stalls safely until the monster shows this tell. */
function stallUntil({ match, send }, tell) {
  while (match.view.fight.tell !== tell)
    send(match.view.fight.tell === 'swipe' ? 'block' : 'dodge');
}

describe('the deal', () => {
  it('starts with 3 health and an empty backpack, on any of the nine inner tiles', () => {
    const starts = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const { view, setup } = createMatch(snowQuest, { seed });
      expect(view).toMatchObject({ health: 3, backpack: [], cold: 0, mood: 'exploring' });
      expect(new Set(setup.places).size).toBe(25);
      starts.add(`${view.position.x}${view.position.y}`);
    }
    expect([...starts].sort()).toEqual(['11', '12', '13', '21', '22', '23', '31', '32', '33']);
  });

  it('deals the same world for a seed in every release', () => {
    const { places, things, people, dice } = snowQuest.setup({ seed: 1 });
    const pairs = (record) =>
      Object.entries(record)
        .map((pair) => pair.join(':'))
        .join(' ');
    expect([places.join(' '), pairs(things), pairs(people), dice]).toMatchInlineSnapshot(`
      [
        "ridge mine lair falls tower barrow glacier birches igloo well pines statue forge lake orchard stones cabin oak sledge spring ship bridge mill scarecrow chapel",
        "letter:sledge biscuits:sledge sword:statue shield:mine bell:scarecrow axe:bridge line:well tinderbox:glacier lantern:spring shovel:stones rope:ship scarf:pines cheese:ridge chocolate:chapel",
        "hermit:orchard trapper:lake tinker:oak raven:igloo fox:birches",
        1927076236,
      ]
    `);
  });

  it('deals the same map at every difficulty', () => {
    const [easy, hard] = ['easy', 'hard'].map((difficulty) =>
      snowQuest.setup({ seed: 5, difficulty }),
    );
    expect([easy.places, easy.people]).toEqual([hard.places, hard.people]);
    expect(easy.tuning.maxCold).toBeGreaterThan(hard.tuning.maxCold);
  });

  it('shows nothing of the unexplored valley', () => {
    expect(JSON.stringify(session().match)).not.toMatch(/lair|glacier|sword|trapper/i);
  });

  it('refuses a bad difficulty', () => {
    expectGameError(
      () => createMatch(snowQuest, { difficulty: 'brutal' }),
      'invalid-option',
      'brutal',
      'easy',
    );
  });
});

describe('saves', () => {
  const { places, tuning } = valley();
  it.each([
    ['places', { ...valley(), places: places.with(0, 'lake') }],
    ['places', { ...valley(), places: places.with(0, 'sledge').with(12, 'stones') }],
    ['things.tinderbox', valley({ things: { tinderbox: 'mine' } })],
    ['things.sword', valley({ things: { sword: 'cabin' } })],
    ['things.axe', valley({ things: { axe: undefined } })],
    ['coat', valley({ things: { coat: 'sledge' } })],
    ['people.hermit', valley({ people: { hermit: 'lair' } })],
    ['tuning.strength', { ...valley(), tuning: { ...tuning, strength: 0 } }],
  ])('refuses an impossible set-up, naming %s', (field, setup) => {
    expectGameError(() => loadMatch(snowQuest, saveOf(setup)), 'invalid-save', field);
  });

  it('refuses an illegal move', () => {
    const save = saveOf(valley(), [{ verb: 'take', thing: 'sword' }]);
    expectGameError(() => loadMatch(snowQuest, save), 'invalid-save', 'move 1', 'not-here');
  });

  it('opens a save of the first release, and plays on to a win', () => {
    const text = readFileSync(
      new URL('../../test/fixtures/snow-quest.v1.json', import.meta.url),
      'utf8',
    );
    const match = loadMatch(snowQuest, text);
    const { health, cold, score, turns, here, backpack, journal } = match.view;
    const carried = backpack.map(({ id }) => id).join(' ');
    expect([health, cold, score, turns, here.id, carried, journal.length]).toMatchInlineSnapshot(`
      [
        3,
        24,
        55,
        68,
        "oak",
        "axe line tinderbox lantern shovel biscuits chocolate coat sword shield whetstone",
        16,
      ]
    `);
    while (match.hint()) match.play(match.hint());
    expect(match.view.status).toBe('won');
  });
});

describe('the valley', () => {
  it.each([
    ['n. n', 'north', /mountains/],
    ['e. e', 'east', /gorge/],
    ['s. s', 'south', /avalanche/],
    ['w. w', 'west', /ice cliffs/],
  ])('after %s, blocks the way %s at no cost', (walk, direction, message) => {
    const { match, run, send } = session();
    run(walk);
    const { view } = match;
    expect(match.play({ verb: 'go', direction })).toEqual({ ok: false, reason: 'blocked' });
    expect(send(direction).text).toMatch(message);
    expect(match.view).toBe(view);
    expect(view.here.exits).not.toContain(direction);
  });

  it.each([
    [{ verb: 'sing' }],
    [{ verb: 'take', thing: 'constructor' }],
    [{ verb: 'wait', more: 1 }],
    ['north'],
  ])('refuses %j as an unknown action', (move) => {
    expect(session().match.play(move)).toEqual({ ok: false, reason: 'unknown-action' });
  });

  it('fills in the map, and marks what was told', () => {
    const { match, run } = session();
    run('n. talk to hermit. s');
    expect(match.view.map.split('\n')).toEqual([
      '   A    B    C    D    E  ',
      '1  .    .    .    .    .  ',
      '2  .   gla! SPR*  .    .  ',
      '3  .    .   [@]   .    .  ',
      '4  .    .   pin!  .    .  ',
      '5  .    .    .    .    .  ',
    ]);
    expect(match.view.mapDescription).toContain(
      'Blue Glacier, B2: 1 north and 1 west, a lead, not yet visited.',
    );
  });

  it('shows every place from the tower', () => {
    const { match, run } = session();
    run('take rope. s. w. climb tower');
    expect(match.view.places).toHaveLength(25);
  });

  it('has characters skip what is done, and crosses off the journal', () => {
    const { match, run } = session();
    run('take axe. e. talk. talk');
    expect(match.view.journal.map(({ id }) => id)).toEqual([
      'coat',
      'lake',
      'line',
      'hermit',
      'fox',
    ]);
    run('w. take line');
    expect(match.view.journal.filter(({ done }) => done).map(({ id }) => id)).toEqual(['line']);
  });

  it('has the raven riddle first, and answer when pressed', () => {
    const { match, run } = session();
    expect(run('s. w. talk to raven').text).toContain('Swallows pennies');
    expect(match.view.map).not.toContain('wel');
    expect(run('talk to raven').text).toContain('Wishing Well (A4, 1 west)');
  });

  it('hides the shield until the lantern is lit, and lets nothing be lost in the dark', () => {
    const { match, run, send } = session();
    run('take all. w');
    expect(match.view.here.things).toEqual([]);
    expect(send('take shield').problem).toBe('not-here');
    expect(send('drop tinderbox').problem).toBe('refused');
    expect(run('light lantern').text).toContain('thousand sparks');
    expect(match.view.here.things).toEqual([{ id: 'shield', name: 'shield' }]);
  });

  it('keeps the sword in the ice until there is a fire', () => {
    const { run, send, backpack } = session();
    run('take all. s. chop. n. n. w');
    for (const attempt of ['take sword', 'pull sword', 'hit ice with axe'])
      expect(send(attempt).text).toContain('fire would melt');
    run('melt the ice. take sword');
    expect(backpack()).toContain('sword');
  });
});

describe('the cold', () => {
  it('warns twice, bites, and is healed by food up to 3', () => {
    const { match, run, send } = session();
    expect(run('take biscuits and cheese. z. z. z. z. z. z').text).toMatch(/shiver.*Hot Spring/);
    expect(match.view.mood).toBe('freezing');
    expect(run('z. z. z. z').text).toContain('frostbite will take a heart');
    expect(match.view).toMatchObject({ health: 3, cold: 40 });
    run('z');
    expect(match.view.health).toBe(2);
    run('eat biscuits');
    expect(match.view.health).toBe(3);
    expect(send('eat cheese').problem).toBe('refused');
  });

  it.each([
    ['a roof', 'z. z. w'],
    ['the hot spring', 'z. z. n'],
    ['a fire', 'take all. s. chop. light fire. z'],
  ])('is taken away by %s', (_, commands) => {
    const { match, run } = session();
    run(commands);
    expect(match.view).toMatchObject({ cold: 0, mood: 'shelter' });
  });

  it.each([
    ['nothing', 'n. s', 4],
    ['the scarf', 'n. n. e. e. take scarf. s. n', 3],
    ['the coat', 'take all. e. fish. give fish. s. n', 2],
    ['nothing, in a blizzard', `n${'. z'.repeat(16)}. s`, 7],
  ])('builds in one step from shelter, wearing %s', (_, commands, cold) => {
    const { match, run } = session();
    run(commands);
    expect(match.view.cold).toBe(cold);
  });

  it('kills at last, and offers undo', () => {
    const { match, send, interpreter } = session();
    let reply;
    while (match.view.status === 'playing') reply = send('wait');
    expect(match.view).toMatchObject({
      status: 'lost',
      health: 0,
      mood: 'defeat',
      ending: { id: 'frozen' },
    });
    expect(reply.text).toContain('"undo"');
    send(interpreter.suggestions()[0].command);
    expect(match.view).toMatchObject({ status: 'playing', health: 1 });
  });
});

describe('the fight', () => {
  it.each([
    ['charge', 'dodge', 3, 10],
    ['charge', 'block', 2, 10],
    ['charge', 'attack', 2, 8],
    ['swipe', 'block', 3, 10],
    ['swipe', 'dodge', 2, 10],
    ['breath', 'attack', 3, 8],
    ['breath', 'dodge', 3, 10],
    ['open', 'attack', 3, 8],
  ])(
    'in the best gear, %s answered by %s leaves health %i and strength %i',
    (tell, answer, health, strength) => {
      const game = session();
      game.run(`${withBestGear}. attack`);
      stallUntil(game, tell);
      game.run(answer);
      expect(game.match.view).toMatchObject({ health, mood: 'monster', fight: { strength } });
    },
  );

  it('goes to the monster when the player has only an axe', () => {
    const { match, run } = session();
    expect(run('take axe. n. n. attack').text).toContain('not too late to flee');
    run('attack. attack');
    expect(match.view).toMatchObject({ health: 1, fight: { strength: 10 } });
    run('attack');
    expect(match.view.ending.id).toBe('unarmed');
  });

  it('lets the player flee unhurt, while the monster heals', () => {
    const { match, run } = session();
    run(`${withBluntSword}. attack. attack`);
    const { health, fight } = match.view;
    expect(fight.strength).toBe(9);
    run('flee');
    expect(match.view).toMatchObject({ health, fight: null, here: { id: 'spring' } });
    run('n. attack');
    expect(match.view.fight.strength).toBe(10);
  });

  it('has a fed fox turn one blow', () => {
    const { match, run } = session();
    run('take cheese. s. feed fox. n. n. n. attack. attack');
    expect(match.view.health).toBe(3);
    run('attack');
    expect(match.view.health).toBe(2);
  });

  const everywhere =
    'w. w. s. s. s. s. e. n. climb tower. e. feed fox with cheese. s. e. e. n. w. n. e. n. n. w. s. w. n';
  it.each([
    ['untouched', 75, 'look'],
    ['friends', 85, 's. give letter to hermit. n'],
    ['legend', 100, `s. give letter to hermit. n. ${everywhere}`],
  ])('ends as %s with %i points', (id, score, detour) => {
    const game = session();
    game.run(`${withBestGear}. ${detour}`);
    fightWell(game);
    expect(game.match.view).toMatchObject({
      status: 'won',
      mood: 'victory',
      score,
      maxScore: 100,
      ending: { id },
    });
  });
});
