import { describe, expect, it } from 'vitest';
import { createMatch, createRandom } from '@games/core/engine';
import { raceOdds, reviewRace, robotRace } from '@games/core/robot-race';
import { expectGameError } from '../../test/game-contract.js';

const DRIVERS = ['dice', 'player', 'perfect'];
const FACINGS = ['up', 'right', 'diagonal'];
const entrants = (drivers) => drivers.map((driver) => ({ driver }));

function race(seed, drivers, choose, most = Infinity) {
  const match = createMatch(robotRace, { seed, size: 4 + (seed % 5), robots: entrants(drivers) });
  while (match.view.status === 'playing' && match.history.length < most) match.play(choose(match));
  return match;
}

const random = createRandom('steering');
const anyMove = (match) => random.pick(match.moves());
const hinted = (match) => match.hint();

describe('reviewRace', () => {
  it.each(DRIVERS.flatMap((first) => DRIVERS.map((second) => [first, second])))(
    'adds up to exactly 0 or 1 for %s against %s, and only a player loses by choice',
    (...drivers) => {
      for (let seed = 0; seed < 30; seed++) {
        const match = race(seed, drivers, anyMove);
        const { turns } = reviewRace(match);
        expect(turns).toHaveLength(match.history.length);
        let chance = turns[0].before;
        for (const { robot, view, before, choice, luck, after } of turns) {
          expect(before).toBe(chance);
          expect(before).toBeCloseTo(raceOdds(view)[0], 12);
          chance += choice + luck;
          expect(after).toBe(chance);
          if (drivers[robot] !== 'player') expect(choice).toBe(0);
          expect(robot ? -choice : choice).toBeLessThanOrEqual(0);
        }
        expect(chance).toBe(match.view.firstHome === 0 ? 1 : 0);
      }
    },
  );

  it.each(DRIVERS)('finds no luck on average over all rolls, against %s', (rival) => {
    const opening = [
      { steps: 2, facing: 'up' },
      { steps: 1, facing: 'right' },
    ];
    for (const move of FACINGS) {
      let total = 0;
      for (const steps of [1, 2, 3]) {
        for (const facing of FACINGS) {
          const rolls = [...opening, { steps, facing }];
          const robots = entrants(['player', rival]);
          const match = createMatch(robotRace, { size: 5, robots, rolls });
          for (const each of ['up', 'roll', move]) match.play(each);
          total += reviewRace(match).turns[2].luck;
        }
      }
      expect(total).toBeCloseTo(0, 9);
    }
  });

  it('names as best a legal move that costs nothing', () => {
    const match = race(4, ['player', 'player'], anyMove);
    const { turns } = reviewRace(match);
    expect(turns.some(({ choice }) => choice)).toBe(true);
    for (const { best } of turns.toReversed()) {
      match.undo();
      expect(match.play(best).ok).toBe(true);
      expect(reviewRace(match).turns.at(-1)).toMatchObject({ choice: 0, best });
      match.undo();
    }
  });

  it('blames the dice when the steering was perfect', () => {
    const verdicts = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const match = race(seed, ['perfect', 'player'], hinted);
      const verdict = match.view.firstHome === 1 ? 'perfect-win' : 'perfect-loss';
      expect(reviewRace(match)).toMatchObject({ robot: 1, verdict, decisive: [], cost: 0 });
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(2);
  });

  it('lists the mistakes of the loser of two players, the costliest first', () => {
    const match = race(9, ['player', 'player'], anyMove);
    const { turns, robot, verdict, decisive, cost } = reviewRace(match);
    expect([robot, verdict]).toEqual([1 - match.view.firstHome, 'flawed-loss']);
    const costs = turns.filter((turn) => turn.robot === robot).map((turn) => Math.abs(turn.choice));
    const listed = decisive.map((index) => Math.abs(turns[index].choice));
    expect(listed).toEqual(costs.filter(Boolean).toSorted((a, b) => b - a));
    expect(cost).toBe(costs.reduce((sum, each) => sum + each));
  });

  it.each([
    ['open', ['player', 'dice'], 0],
    ['open', ['player', 'dice'], 2],
    ['dice', ['dice', 'dice'], Infinity],
  ])('says %s for %j after %d turns', (verdict, drivers, most) => {
    expect(reviewRace(race(4, drivers, hinted, most)).verdict).toBe(verdict);
  });

  it('lays a loss on whichever took more, the steering or the dice', () => {
    const causes = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const match = race(seed, seed % 2 ? ['player', 'perfect'] : ['perfect', 'player'], anyMove);
      const { turns, robot, cost, luck, lostBy } = reviewRace(match);
      const isWon = match.view.firstHome === robot;
      const start = robot ? 1 - turns[0].before : turns[0].before;
      expect(start - cost + luck).toBe(Number(isWon));
      expect(lostBy).toBe(isWon ? undefined : cost >= start / 2 ? 'steering' : 'dice');
      causes.add(lostBy);
    }
    expect(causes.size).toBe(3);
  });

  it('refuses what is not a race', () => {
    expectGameError(() => reviewRace('save'), 'invalid-option', /a match of robot-race/);
  });
});

it('gives its verdict on the robot that is asked for', () => {
  const robots = [{ driver: 'player' }, { driver: 'player' }];
  const match = createMatch(robotRace, { size: 3, robots, rolls: [{ steps: 2, facing: 'up' }] });
  match.play('diagonal');
  expect(reviewRace(match)).toMatchObject({ robot: 1, verdict: 'perfect-loss' });
  expect(reviewRace(match, 0)).toMatchObject({ robot: 0, verdict: 'perfect-win' });
  expect(() => reviewRace(match, 2)).toThrow(/subject/);
});
