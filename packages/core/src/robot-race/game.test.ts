import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFormatter, createMatch, loadMatch } from '@games/core/engine';
import { describeRace, raceLandings, robotRace, robotRaceLabels } from '@games/core/robot-race';
import { describeContract, expectGameError } from '../../test/game-contract.js';

const FACINGS = { u: 'up', r: 'right', d: 'diagonal' };
const english = createFormatter(robotRaceLabels);

/** Plays a script such as `2r 1d`: each turn's steps and new facing. */
function race(script: string, options = {}) {
  const rolls = script.split(' ').map(([steps, to]) => ({ steps: +steps, facing: FACINGS[to] }));
  const match = createMatch(robotRace, { seed: 1, rolls, ...options });
  rolls.forEach(() => expect(match.play('roll').ok).toBe(true));
  return match;
}

const eventsOf = (match) => match.history.flatMap(({ events }) => events);
const lastEvents = (match) => match.history.at(-1).events;
const facing = fc.constantFrom(...Object.values(FACINGS));
const robot = fc.record(
  {
    name: fc.string({ minLength: 1, unit: 'binary' }),
    facing,
    driver: fc.constantFrom('dice', 'player', 'perfect'),
  },
  { requiredKeys: [], noNullPrototype: true },
);

describeContract(
  robotRace,
  fc.record({
    size: fc.integer({ min: 3, max: 12 }),
    robots: fc.tuple(robot, robot),
    rolls: fc.array(fc.record({ steps: fc.integer({ min: 1, max: 3 }), facing })),
  }),
);

describe('the rules', () => {
  it('lines up Artoo and Detoo, and shows nothing of the dice', () => {
    const start = { driver: 'dice', x: 1, y: 1, points: 2, home: false };
    expect(createMatch(robotRace, { rolls: [{ steps: 3, facing: 'up' }] }).view).toEqual({
      status: 'playing',
      size: 8,
      round: 1,
      turn: 0,
      robots: [
        { ...start, name: 'Artoo', facing: 'up' },
        { ...start, name: 'Detoo', facing: 'right' },
      ],
      ahead: null,
      firstHome: null,
      mostPoints: null,
    });
  });

  it('plays the worked example', () => {
    expect(describeRace(eventsOf(race('2r 1d 1u 2r 3d 1r')), english)).toEqual([
      'Move!',
      'Artoo (1,3) Right 6 points',
      'Detoo (2,1) Diag 5 points',
      'Artoo ahead!',
      'Move!',
      'Artoo (2,3) Up 11 points',
      'Detoo (4,3) Right 12 points',
      'Detoo ahead!',
      'Move!',
      'Artoo (2,6) Diag 19 points',
      'Detoo (5,3) Right 20 points',
      'Both are at the same distance from the goal!',
    ]);
  });

  it.each([
    ['a free square', '2r 1d', 'moved', 2, { y: 2, points: 5 }],
    ['a square past the rival', '1r 2d', 'moved', 3, { y: 3, points: 6 }],
    ["the rival's square", '2r 2d', 'bumped', 3, { y: 1, points: -2 }],
    ['a place off the grid', '1r 3d', 'off-grid', 4, { y: 1, points: 2 }],
  ])('aims at %s', (_, script, type, y, after) => {
    const match = race(script, { size: 3, robots: [{}, { facing: 'up' }] });
    expect(match.view.robots[1]).toMatchObject({ x: 1, facing: 'diagonal', ...after });
    expect(lastEvents(match)[0]).toEqual({
      type,
      robot: 1,
      from: { x: 1, y: 1 },
      facing: 'up',
      steps: y - 1,
      target: { x: 1, y },
      points: after.points - 2,
      nextFacing: 'diagonal',
    });
  });

  it.each([
    [
      'the first robot wins, and leaves the goal free',
      '2u 1u 2r 1u',
      [
        ...['Move!', 'Artoo (3,3) Up 8 points', 'Detoo (2,1) Up 5 points'],
        'Artoo has reached the goal (8 points)',
        ...['Move!', 'Detoo (2,3) Right 10 points'],
        ...['Move!', 'Detoo (3,3) Up 16 points', 'Detoo has reached the goal (16 points)'],
        ...['Game over!', 'Artoo arrived first.', 'Detoo has more points.'],
      ],
      'right',
    ],
    [
      'the second robot wins',
      '3d 2u 2r',
      [
        ...['Move!', 'Artoo (1,1) Diag 2 points', 'Detoo (3,3) Up 8 points'],
        'Detoo has reached the goal (8 points)',
        ...['Move!', 'Artoo (3,3) Right 8 points', 'Artoo has reached the goal (8 points)'],
        ...['Game over!', 'Detoo arrived first.', 'The points are tied.'],
      ],
      'diagonal',
    ],
    [
      'both arrive in one round',
      '2u 2r',
      [
        ...['Move!', 'Artoo (3,3) Up 8 points', 'Detoo (3,3) Right 8 points'],
        ...['Artoo has reached the goal (8 points)', 'Detoo has reached the goal (8 points)'],
        ...['Game over!', 'Artoo arrived first.', 'The points are tied.'],
      ],
      'diagonal',
    ],
  ])('reports a race in which %s', (_, script, lines, facing) => {
    const match = race(script, { size: 3, robots: [{ facing: 'diagonal' }, { facing }] });
    expect(describeRace(eventsOf(match), english)).toEqual(lines);
    expect(match.view.status).toBe('over');
    expect(lastEvents(match).map(({ type }) => type)).toEqual([
      'moved',
      'arrived',
      'round',
      'over',
    ]);
  });

  it('counts rounds, and passes over a robot that is home', () => {
    const match = race('2u 1u 3u', { size: 3, robots: [{ facing: 'diagonal' }, {}] });
    expect(match.view).toMatchObject({ round: 3, turn: 1, ahead: 0, firstHome: 0, mostPoints: 0 });
  });

  it('keeps a name as text, and speaks the given labels', () => {
    const match = race('1u 1u', { robots: [{ name: '{count} <b>$&' }, {}] });
    const french = createFormatter(robotRaceLabels, { up: 'Haut' }, 'fr');
    expect(describeRace(eventsOf(match), french)[1]).toBe('{count} <b>$& (1,2) Haut 5 points');
  });

  it('is not harmed by a change to a view or an event', () => {
    const match = race('1u 1u');
    match.view.robots[0].x = 7;
    lastEvents(match)[1].robots[0].y = 7;
    match.play('roll');
    expect(lastEvents(match)[0].from).toEqual({ x: 1, y: 2 });
  });
});

describe('steering', () => {
  const rolls = [{ steps: 2, facing: 'up' }];

  it.each([
    ['roll', 1, 3],
    ['up', 1, 3],
    ['right', 3, 1],
    ['diagonal', 3, 3],
  ])("takes a player's %s to (%i,%i)", (move, x, y) => {
    const match = createMatch(robotRace, { rolls, robots: [{ driver: 'player' }, {}] });
    expect(match.moves()).toEqual(['roll', 'up', 'right', 'diagonal']);
    match.play(move);
    expect(match.view.robots[0]).toMatchObject({ x, y });
  });

  it.each([
    ['dice', 'up', 'cannot-steer'],
    ['perfect', 'diagonal', 'cannot-steer'],
    ['player', 'left', 'unknown-move'],
  ])('refuses a %s driver the move %s', (driver, move, reason) => {
    const match = createMatch(robotRace, { robots: [{ driver }, { driver: 'player' }] });
    expect(match.play(move)).toEqual({ ok: false, reason });
  });

  it('shows where each roll would land', () => {
    expect(raceLandings(race('2u', { size: 3 }).view, 'up')).toEqual([
      { type: 'moved', target: { x: 1, y: 2 }, points: 3 },
      { type: 'bumped', target: { x: 1, y: 3 }, points: -4 },
      { type: 'off-grid', target: { x: 1, y: 4 }, points: 0 },
    ]);
  });

  it('rolls the same dice after an undo, however the player steers', () => {
    const match = createMatch(robotRace, { robots: [{ driver: 'player' }, {}] });
    const [{ steps, nextFacing }] = match.play('up').events;
    match.undo();
    expect(match.play('right').events[0]).toMatchObject({ steps, nextFacing });
  });
});

describe('seeds and saves', () => {
  it.each([[[]], [[{ steps: 3, facing: 'up' }]]])('pins the dice that follow %j', (rolls) => {
    const match = createMatch(robotRace, { seed: 'pinned', rolls });
    const dice = Array.from({ length: rolls.length + 8 }, () => match.play('roll').events[0]);
    const shown = dice.slice(rolls.length).map(({ steps, nextFacing }) => steps + nextFacing[0]);
    expect(shown.join(' ')).toBe('1r 1r 1r 2d 2d 3d 2r 3d');
  });

  it('opens a save of the first release', () => {
    const file = new URL('../../test/fixtures/robot-race.v1.json', import.meta.url);
    expect(loadMatch(robotRace, readFileSync(file, 'utf8')).view).toMatchObject({
      status: 'playing',
      round: 4,
      turn: 1,
      robots: [
        { name: 'Bolt', driver: 'player', facing: 'up', x: 3, y: 6, points: 30 },
        { name: 'Zoë', driver: 'perfect', facing: 'diagonal', x: 6, y: 6, points: 16 },
      ],
    });
  });

  it.each([
    ...[0, 2, 13, 2.5, NaN, '8', null].map((size) => [{ size }, /size must be .* 3 to 12/]),
    [{ robots: [{}] }, 'robots must be a list of 2'],
    [{ robots: [{}, 'Detoo'] }, 'robots[1] must be an object'],
    [{ robots: [{ name: '' }, {}] }, 'robots[0].name must be text of 1 to 40'],
    [{ robots: [{}, { name: 'x'.repeat(41) }] }, 'robots[1].name'],
    [{ robots: [{ facing: 'left' }, {}] }, /robots\[0\].facing .*"diagonal", but is "left"/],
    [{ robots: [{ driver: 'bot' }, {}] }, 'robots[0].driver'],
    [{ robots: [{ colour: 'red' }, {}] }, 'colour'],
    [{ rolls: 3 }, 'rolls must be a list'],
    [{ rolls: [{ steps: 4, facing: 'up' }] }, 'rolls[0].steps'],
    [{ rolls: [{ steps: 1 }] }, 'rolls[0].facing'],
  ])('rejects the options %j', (options, cause) => {
    expectGameError(() => createMatch(robotRace, options), 'invalid-option', cause);
  });

  it.each([
    ['"size":8', '"size":99', 'size'],
    ['"name":"Artoo",', '', 'robots[0].name'],
    [/"dice":\d+/, '"dice":-1', 'dice'],
    ['"roll"', '"up"', 'cannot-steer'],
  ])('rejects a save with %s changed to %s', (before, after, cause) => {
    const save = race('1u').save().replace(before, after);
    expectGameError(() => loadMatch(robotRace, save), 'invalid-save', cause);
  });
});
