import { createHash } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { createMatch } from '@games/core/engine';
import { raceLandings, raceOdds, robotRace } from '@games/core/robot-race';
import { expectGameError } from '../../test/game-contract.js';

const FACINGS = ['up', 'right', 'diagonal'];
const DRIVERS = ['dice', 'player', 'perfect'];
const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const PAIRINGS = DRIVERS.flatMap((first) => DRIVERS.map((second) => [first, second]));
const driven = (drivers) => drivers.map((driver) => ({ driver }));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Every two squares that two robots may hold while both still race. */
function placements(size) {
  const squares = Array.from({ length: size * size - 1 }, (_, index) => ({
    x: (index % size) + 1,
    y: Math.floor(index / size) + 1,
  }));
  return squares.flatMap((a, i) => squares.filter((b) => a !== b || !i).map((b) => [a, b]));
}

/** A state with the robots put where a test wants them. */
function place(start, turn, [first, second]) {
  const robots = [
    { ...start.robots[0], ...first },
    { ...start.robots[1], ...second },
  ];
  return { ...start, turn, robots };
}

const startOf = (size, drivers) =>
  robotRace.start(robotRace.setup({ seed: 1, size, robots: driven(drivers) }));

function finish(options) {
  const match = createMatch(robotRace, options);
  while (match.view.status === 'playing') match.play(match.hint());
  return match;
}

describe('raceOdds', () => {
  it.each([
    [[{}, {}], 0.524023, [70.535, 70.091]],
    [[{ facing: 'diagonal' }, { facing: 'up' }], 0.597953, [66.694, 69.54]],
    [driven(['perfect', 'perfect']), 0.653722, []],
  ])('gives %j the known chance, as a simulation does', (robots, chance, meanPoints) => {
    const [first, second] = raceOdds(createMatch(robotRace, { robots }).view);
    expect(first).toBeCloseTo(chance, 6);
    expect(second).toBeCloseTo(1 - chance, 6);

    const ends = Array.from({ length: 4000 }, (_, seed) => finish({ seed, robots }).view);
    const expectMean = (samples, exact) => {
      const standardError = Math.sqrt(mean(samples.map((x) => (x - exact) ** 2)) / samples.length);
      expect(Math.abs(mean(samples) - exact)).toBeLessThan(3 * standardError);
    };
    const wins = ends.map(({ firstHome }) => 1 - firstHome);
    expectMean(wins, chance);
    meanPoints.forEach((exact, index) => {
      const points = ends.map((end) => end.robots[index].points);
      expectMean(points, exact);
    });
  });

  it.each([
    ['dice', 'dice'],
    ['player', 'dice'],
    ['dice', 'player'],
    ['player', 'player'],
  ])('is, for %s and %s, what the next turn gives by the rules, everywhere', (...drivers) => {
    const start = startOf(4, drivers);
    const rolls = [1, 2, 3].flatMap((steps) => FACINGS.map((facing) => ({ steps, facing })));
    const oddsOf = (state, robot) => raceOdds(robotRace.view(state))[robot];
    const after = (state, move) =>
      mean(
        rolls.map((roll) =>
          oddsOf(robotRace.play({ ...state, rolls: [roll] }, move).state, state.turn),
        ),
      );

    const [firsts, seconds] = drivers.map((driver) => (driver === 'dice' ? FACINGS : ['up']));
    const variants = [0, 1].flatMap((turn) =>
      firsts.flatMap((first) => seconds.map((second) => [turn, first, second])),
    );
    let worstError = 0;
    let worstHint = 0;
    for (const [a, b] of placements(4)) {
      for (const [turn, first, second] of variants) {
        const state = place(start, turn, [
          { ...a, facing: first },
          { ...b, facing: second },
        ]);
        const best = Math.max(...robotRace.moves(state).map((move) => after(state, move)));
        worstError = Math.max(worstError, Math.abs(oddsOf(state, state.turn) - best));
        worstHint = Math.max(worstHint, best - after(state, robotRace.hint(state)));
      }
    }
    expect(worstError).toBeLessThan(1e-14);
    expect(worstHint).toBeLessThanOrEqual(1e-9);
  });

  it('is certain once a robot is home', () => {
    for (let seed = 0; seed < 10; seed++) {
      const { view } = finish({ seed });
      expect(raceOdds(view)).toEqual(view.firstHome ? [0, 1] : [1, 0]);
    }
  });

  it('refuses a view that no race has', () => {
    const { view } = createMatch(robotRace);
    expectGameError(() => raceOdds({ ...view, size: 500 }), 'invalid-option', 'size');
    expectGameError(() => raceOdds(place(view, 0, [{ x: 9 }])), 'invalid-option', 'x must be');
  });

  it('is not solved for a race in which no robot steers itself', async () => {
    const solver = await import('./odds-table.js');
    vi.resetModules();
    const solveRace = vi.fn(solver.solveRace);
    vi.doMock('./odds-table.js', () => ({ ...solver, solveRace }));
    const fresh = await import('@games/core/robot-race');
    vi.doUnmock('./odds-table.js');

    const match = createMatch(fresh.robotRace, { seed: 1, robots: driven(['dice', 'player']) });
    const { view } = match;
    while (match.play('roll').ok);
    expect(solveRace).not.toHaveBeenCalled();
    fresh.raceOdds(view);
    fresh.raceOdds(view);
    expect(solveRace).toHaveBeenCalledOnce();
  });
});

describe('the perfect driver', () => {
  it.each(PAIRINGS)('lets %s and %s finish at every size', (...drivers) => {
    for (const size of SIZES) {
      for (let seed = 0; seed < 10; seed++) {
        const { view } = finish({ seed, size, robots: driven(drivers) });
        expect(view.robots).toMatchObject(Array(2).fill({ x: size, y: size, home: true }));
      }
    }
  });

  it("steers as a player's hints advise", () => {
    const turns = (seed, drivers) =>
      finish({ seed, robots: driven(drivers) }).history.map(({ events }) => events[0]);
    for (let seed = 0; seed < 20; seed++) {
      expect(turns(seed, ['perfect', 'dice'])).toEqual(turns(seed, ['player', 'dice']));
      expect(turns(seed, ['perfect', 'perfect'])).toEqual(turns(seed, ['player', 'player']));
    }
  });

  it.each([
    [2, 2, 'diagonal'],
    [8, 2, 'up'],
    [2, 8, 'right'],
  ])('goes on from (%i,%i) by %s in a race that is lost', (x, y, facing) => {
    const home = { x: 8, y: 8, home: true };
    const state = place(startOf(8, ['player', 'dice']), 0, [{ x, y }, home]);
    expect(robotRace.hint({ ...state, firstHome: 1 })).toBe(facing);
  });

  it.each(SIZES)('never stands still together with another, at size %i', (size) => {
    const start = startOf(size, ['player', 'player']);
    const stalls = (state) =>
      raceLandings(state, robotRace.hint(state)).every(({ type }) => type !== 'moved');
    const deadlocks = placements(size).filter(
      (squares) => stalls(place(start, 0, squares)) && stalls(place(start, 1, squares)),
    );
    expect(deadlocks).toEqual([]);
  });

  it('makes the choices that saves rely on, in every position', () => {
    const choices = createHash('sha256');
    for (const size of SIZES) {
      for (const rival of [{ driver: 'perfect' }, ...FACINGS.map((facing) => ({ facing }))]) {
        const start = startOf(size, ['player', 'dice']);
        const hints = placements(size).map(([a, b]) =>
          robotRace.hint(place(start, 0, [a, { ...b, ...rival }])),
        );
        choices.update(hints.join());
      }
    }
    expect(choices.digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"61edd4da70ee909c"`);
  });
});
