import { createMatch, robotRace } from '@games/core';
import { addDays } from '@games/core/session';
import { expect, it } from 'vitest';
import { dailyRace } from './daily.js';
import { raceResult } from './result.js';

const ROBOTS = [{ driver: 'player' }, { driver: 'perfect' }];
const YEAR = Array.from({ length: 365 }, (_, day) => addDays('2027-01-01', day));

function steerPerfectly(options) {
  const match = createMatch(robotRace, options);
  while (match.view.firstHome === null) match.play(match.hint());
  return match;
}

it.each([
  [{}, 0],
  [{ seed: 'ours', size: 5 }, 0],
  [{ robots: [{ driver: 'dice' }, { driver: 'player' }] }, 1],
])('is won by perfect steering on every day, with %j', (options, player) => {
  const winners = YEAR.map((date) => steerPerfectly(dailyRace(options, date)).view.firstHome);
  expect(new Set(winners)).toEqual(new Set([player]));
});

it('keeps the dice of each day that perfect steering wins with them', () => {
  const fair = YEAR.filter((seed) => steerPerfectly({ seed, robots: ROBOTS }).view.firstHome === 0);
  expect(fair.length).toBeGreaterThan(200);
  expect(fair.map((date) => dailyRace({}, date).seed)).toEqual(fair);
});

it.each([
  [{ robots: [{}, {}] }],
  [{ robots: [{ driver: 'player' }, { driver: 'player' }] }],
  [{ size: 3, rolls: [3, 2].map((steps) => ({ steps, facing: 'up' })) }],
])('keeps the dice where no other would be fairer: %j', (options) => {
  expect(dailyRace(options, '2027-01-02').seed).toBe('2027-01-02');
});

it.each([
  ['up 1', undefined],
  ['up 2, roll 3, right 2', { won: true, score: 2, picture: '○●' }],
  ['up 2, roll 3, right 2, roll 3, roll 3, roll 2', { won: true, score: 2, picture: '○●' }],
  ['diagonal 3, roll 2', { won: false, picture: '●' }],
])('counts the turns %s as %j', (turns, result) => {
  const pairs = turns.split(', ').map((turn) => turn.split(' '));
  const rolls = pairs.map(([, steps]) => ({ steps: Number(steps), facing: 'up' }));
  const match = createMatch(robotRace, { size: 3, robots: ROBOTS, rolls });
  for (const [move] of pairs) expect(match.play(move).ok).toBe(true);
  expect(raceResult(match)).toEqual(result);
});
