import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { floodIt, formatBoard, solve } from '@games/core/flood-it';
import { describeContract, expectGameError } from '../../test/game-contract.js';

const options = fc.record({
  width: fc.integer({ min: 2, max: 9 }),
  height: fc.integer({ min: 2, max: 9 }),
  colors: fc.integer({ min: 2, max: 10 }),
  difficulty: fc.constantFrom('easy', 'normal', 'hard'),
  moveLimit: fc.constantFrom(undefined, null, 3),
});

describeContract(floodIt, options);

function played(deal, ...colors) {
  const match = createMatch(floodIt, typeof deal === 'string' ? { board: deal } : deal);
  for (const color of colors) expect(match.play(color).ok).toBe(true);
  return match;
}

function followHints(match) {
  while (match.view.status === 'playing') {
    expect(match.play(match.hint()).events[0].absorbed).toBeGreaterThan(0);
  }
  return match.view;
}

describe('a move', () => {
  it('wins on the last allowed move', () => {
    expect(played('2x2:0112,2', 1, 2).view).toStrictEqual({
      status: 'won',
      width: 2,
      height: 2,
      colors: 3,
      cells: [2, 2, 2, 2],
      held: 4,
      movesUsed: 2,
      moveLimit: 2,
      par: 2,
    });
  });

  it('loses at once when the moves run out', () => {
    const match = played('2x2:0112,2', 2, 1);
    expect(match.view.status).toBe('lost');
    expect(match.play(2)).toEqual({ ok: false, reason: 'game-over' });
    expect(match.view).toMatchObject({ status: 'lost', cells: [1, 1, 1, 2] });
  });

  it('counts even if it absorbs nothing, and can be undone', () => {
    const match = played('2x2:0112,2');
    const start = match.view;
    expect(match.play(2).events).toEqual([{ type: 'flooded', color: 2, absorbed: 0 }]);
    expect(match.view).toMatchObject({ cells: [2, 1, 1, 2], movesUsed: 1, held: 1 });
    match.undo();
    expect(match.view).toEqual(start);
  });

  it.each([
    ['by sides, not corners', '012\n201\n122', [1], '112201122'],
    ['whole regions', '011\n221\n011', [1, 2], '222222022'],
    ['nothing around the edge', '021\n122\n222', [2, 0], '001100000'],
  ])('absorbs %s', (_, board, colors, cells) => {
    expect(played(board, ...colors).view.cells.join('')).toBe(cells);
  });

  it.each([
    [0, 'same-color'],
    [3, 'unknown-color'],
    [-1, 'unknown-color'],
    [1.5, 'unknown-color'],
    ['1', 'unknown-color'],
  ])('of %j is refused as %s', (color, reason) => {
    expect(played('2x2:0112').play(color)).toEqual({ ok: false, reason });
  });

  it('loses at the 10,000th when there is no limit', () => {
    const match = played({ board: '2x2:0332', moveLimit: null });
    for (let move = 1; move <= 10_000; move++) match.play(move % 2);
    expect(match.view).toMatchObject({ status: 'lost', movesUsed: 10_000, moveLimit: null });
  });
});

describe('a deal', () => {
  it('is 14×14 with 6 colours, and its par is the quick solution', () => {
    const { view } = played({ seed: 1 });
    expect(view).toMatchObject({ width: 14, height: 14, colors: 6, movesUsed: 0 });
    expect(view.par).toBe(solve(view).moves.length);
  });

  it.each([
    [{ seed: 1, size: 5 }, '5235015423144433011111015'],
    [{ seed: '2026-12-25', width: 6, height: 2, colors: 10 }, '769245450215'],
    [{ seed: 8, size: 2, colors: 2 }, '1001'],
  ])('of %j never changes', (deal, cells) => {
    expect(played(deal).view.cells.join('')).toBe(cells);
  });

  // Days are scored against par, and `verifyDay` compares it. These are the released figures.
  it.each([
    [14, 6, [20, 19, 17, 22, 20, 20, 22, 20, 19, 20, 20, 19, 19, 21, 20, 25]],
    [10, 10, [22, 21, 22, 22, 21, 22, 23, 21, 21, 22, 21, 21, 24, 20, 21, 21]],
    [30, 6, [40, 39, 40, 40, 35, 39, 37, 38, 38, 37, 41, 41, 39, 42, 40, 43]],
  ])('of size %i with %i colours never changes its par', (size, colors, pars) => {
    expect(pars.map((_, seed) => played({ seed, size, colors }).view.par)).toEqual(pars);
  });

  it('never starts as one colour', () => {
    for (let seed = 0; seed < 1000; seed++) {
      expect(new Set(floodIt.setup({ seed, size: 2, colors: 3 }).cells).size).toBeGreaterThan(1);
    }
  });

  it('leaves room to win where a formula would not', () => {
    const { view } = played('6x6:221200112211201021020212212102220212');
    expect(view.moveLimit).toBeGreaterThanOrEqual(8);
  });

  it.each([
    [{ difficulty: 'easy' }, 75],
    [{}, 63],
    [{ difficulty: 'hard' }, 55],
    [{ moveLimit: 7 }, 7],
    [{ moveLimit: null }, null],
  ])('with par 50 and %j has the limit %s', (more, moveLimit) => {
    const board = `${'01'.repeat(25)}0\n`.repeat(2);
    expect(played({ board, ...more }).view).toMatchObject({ par: 50, moveLimit });
  });

  it('puts moveLimit before the board, and the board before the other options', () => {
    const deal = { board: '2x2:0112,9', size: 5, colors: 8, difficulty: 'hard' };
    expect(played(deal).view).toMatchObject({ width: 2, colors: 3, moveLimit: 9 });
    expect(played({ ...deal, moveLimit: 1 }).view.moveLimit).toBe(1);
  });

  it('has the same cells and limit after a restart, or from its ID', () => {
    const property = fc.property(options, fc.nat(), (deal, seed) => {
      const match = played({ ...deal, seed });
      const { cells, moveLimit, par } = match.view;
      match.play(match.hint());
      expect(played(formatBoard(match.setup)).view).toMatchObject({ cells, moveLimit, par });
      match.restart();
      expect(match.view).toMatchObject({ cells, moveLimit, movesUsed: 0 });
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [{ size: 0 }, /size .* 2 to 100, but is 0/],
    [{ size: NaN }, /size .* NaN/],
    [{ size: 2.5 }, /size .* 2.5/],
    [{ width: 101 }, /width .* 101/],
    [{ height: '9' }, /height .* "9"/],
    [{ colors: 1 }, /colors .* 2 to 10/],
    [{ colors: 11 }, /colors .* 11/],
    [{ difficulty: 'constructor' }, /difficulty .* "easy", "normal", "hard"/],
    [{ moveLimit: 0 }, /moveLimit .* 0/],
    [{ moveLimit: 10_001 }, /moveLimit .* 10000/],
    [{ board: '2x2:1111,3' }, /already one colour/],
    [{ board: null }, /board .* null/],
    [{ board: '2x2:0112', seed: {} }, /seed/],
  ])('refuses %j', (bad, message) => {
    expectGameError(() => floodIt.setup(bad), 'invalid-option', message);
  });
});

describe('hints', () => {
  it('win at par from the start', () => {
    const property = fc.property(options, fc.nat(), (deal, seed) => {
      const view = followHints(played({ ...deal, seed, moveLimit: undefined }));
      expect(view).toMatchObject({ status: 'won', movesUsed: view.par });
    });
    fc.assert(property, { seed: 1 });
  });

  it('make the best of any position on a small board', () => {
    const property = fc.property(fc.nat(), fc.array(fc.nat(4)), (seed, colors) => {
      const match = played({ seed, size: 6, colors: 5, moveLimit: null });
      for (const color of colors) match.play(color);
      const best = match.view.movesUsed + solve(match.view, { effort: 'optimal' }).moves.length;
      expect(followHints(match)).toMatchObject({ status: 'won', movesUsed: best });
    });
    fc.assert(property, { seed: 1 });
  });

  it('win a large, hard board after a poor start', () => {
    const match = played({ seed: 1, size: 50, colors: 6, difficulty: 'hard' });
    for (const color of [0, 1, 2]) match.play(color);
    expect(followHints(match).status).toBe('won');
  });
});

describe('a save', () => {
  const text = readFileSync(
    new URL('../../test/fixtures/flood-it.v1.json', import.meta.url),
    'utf8',
  );

  it('from the first release opens, and plays on', () => {
    const match = loadMatch(floodIt, text);
    expect(formatBoard(match.view)).toBe('8x6:000000440002413113021330220443413330113304422101,13');
    expect(match.view).toMatchObject({ status: 'playing', movesUsed: 3, par: 10 });
    expect(followHints(match).status).toBe('won');
  });

  it.each([
    [{ solution: [1] }, /solution .* flood the board/],
    [{ solution: [2, 1, 2] }, /solution .* each absorb/],
    [{ solution: [1, 2, 0] }, /solution .* each absorb/],
    [{ solution: [1, 3] }, /solution .* 0 to 2, but is 3/],
    [{ cells: [1, 1, 1, 1] }, /already one colour/],
    [{ cells: [0, 1, 1] }, /cells .* 4/],
    [{ colors: 2 }, /cells .* 0 to 1, but is 2/],
    [{ moveLimit: undefined }, /moveLimit/],
    [{ par: 1 }, /"par"/],
  ])('with %j in its set-up is refused', (damage, message) => {
    const save = JSON.parse(played('2x2:0112,2').save());
    Object.assign(save.setup, damage);
    expectGameError(() => loadMatch(floodIt, JSON.stringify(save)), 'invalid-save', message);
  });

  it('keeps the par that it was dealt, even if the solver finds better', () => {
    const save = JSON.parse(played('012\n112').save());
    save.setup = { ...save.setup, cells: [0, 1, 2, 2, 1, 1], solution: [2, 1, 2] };
    expect(loadMatch(floodIt, JSON.stringify(save)).view.par).toBe(3);
  });
});
