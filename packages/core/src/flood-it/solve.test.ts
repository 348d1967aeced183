import { afterEach, describe, expect, it, vi } from 'vitest';
import { createMatch, createRandom } from '@games/core/engine';
import { floodIt, formatBoard, parseBoard, solve, solveAsync } from '@games/core/flood-it';
import { expectGameError } from '../../test/game-contract.js';
import { draw, fewestMoves, floods, paint, seeded } from '../../test/plain-flood.js';

const optimal = { effort: 'optimal' };

describe('solve', () => {
  it.each(['quick', 'optimal', 'exhaustive'])(
    'proves 6 moves for a known board with %s effort',
    (effort) => {
      const board = parseBoard('5x5:2202330333030223313220203,7');
      const solution = solve(board, { effort });
      expect(solution).toEqual({ moves: expect.objectContaining({ length: 6 }), optimal: true });
      expect(floods(board, solution.moves)).toBe(true);
    },
  );

  it('needs no moves for a flooded board', () => {
    expect(solve(parseBoard('2x2:1111'))).toEqual({ moves: [], optimal: true });
  });

  it('agrees with a breadth-first search on 3,000 small boards', () => {
    const random = createRandom('shapes');
    for (let seed = 0; seed < 3000; seed++) {
      const width = 2 + random.below(6);
      const height = 2 + random.below(Math.floor(24 / width) - 1);
      const board = seeded(seed, width, height, 2 + random.below(width * height > 12 ? 4 : 9));
      const { moves, optimal: proved } = solve(board, optimal);
      const found = [moves.length, proved, floods(board, moves)];
      expect(found, formatBoard(board)).toEqual([fewestMoves(board), true, true]);
    }
  });

  // Boards that need the wide sweeps are far beyond a plain search, so they are checked by laws.
  it.each([
    [527, 8, 8, 7],
    [708, 8, 8, 7],
    [3610, 7, 7, 8],
  ])('finds one move more than after the best move: seed %i, %i×%i, %i colours', (...deal) => {
    const board = seeded(...deal);
    const afterEachColor = Array.from({ length: board.colors }, (_, color) => {
      const cells = paint(board.width, board.cells, color);
      return solve({ ...board, cells }, optimal).moves.length;
    });
    const fewest = Math.min(...afterEachColor) + 1;
    expect(solve(board, optimal)).toMatchObject({ moves: { length: fewest }, optimal: true });
    const quick = solve(board);
    expect(quick.optimal && quick.moves.length > fewest).toBe(false);
  });

  it('proves the same length for a board and its mirror image, with quick within 1%', () => {
    let fewest = 0;
    let quick = 0;
    for (let seed = 0; seed < 20; seed++) {
      const board = seeded(seed, 14, 14, 6);
      const mirror = draw(14, 14, 6, (x, y) => 5 - board.cells[x * 14 + y]);
      const best = solve(board, optimal);
      expect(best.optimal && floods(board, best.moves)).toBe(true);
      expect(solve(mirror, optimal).moves).toHaveLength(best.moves.length);
      fewest += best.moves.length;
      quick += solve(board).moves.length;
    }
    expect(quick).toBeLessThanOrEqual(fewest * 1.01);
  });

  const ring = (x, y) => Math.min(x, y, 99 - x, 99 - y);
  it.each([
    ['a checkerboard', draw(100, 100, 2, (x, y) => (x + y) % 2), 198],
    ['stripes', draw(100, 100, 10, (x) => x % 10), 99],
    ['diagonals', draw(100, 100, 10, (x, y) => (x + y) % 10), 198],
    ['rings', draw(100, 100, 3, (x, y) => ring(x, y) % 3), 49],
    ['a spiral', draw(100, 100, 2, (x, y) => (y === x + 1 && x < 49 ? y : ring(x, y)) % 2)],
    ['dots', draw(100, 100, 10, (x, y) => (x & y & 1 ? 1 + ((x + y) % 9) : 0)), 9],
    ['two colours', seeded(1, 100, 100, 2)],
    ['a tall strip', seeded(1, 2, 100, 6)],
    ['a wide strip', seeded(1, 100, 2, 10)],
  ])('proves the best for %s, which a match then wins at par', (_, board, fewest?) => {
    const { moves, optimal: proved } = solve(board, optimal);
    expect(proved && floods(board, moves)).toBe(true);
    if (fewest) expect(moves).toHaveLength(fewest);
    const match = createMatch(floodIt, { board: formatBoard(board) });
    for (let move; (move = match.hint()) !== undefined;) match.play(move);
    expect(match.view).toMatchObject({ status: 'won', movesUsed: match.view.par });
  });

  it('gives its best, unproved, for a hopeless board', () => {
    const board = seeded(1, 100, 100, 10);
    const { moves, optimal: proved } = solve(board, optimal);
    expect([proved, floods(board, moves)]).toEqual([false, true]);
    expect(moves.length).toBeLessThanOrEqual(solve(board).moves.length);
  });

  it.each([
    [null, {}, /board .* null/],
    [{ ...parseBoard('01\n12'), colors: 2 }, {}, /cells .* 0 to 1, but is 2/],
    [parseBoard('01\n12'), { effort: 'best' }, /effort .* "quick", "optimal"/],
    [parseBoard('01\n12'), { onSolution: 1 }, /onSolution must be a function/],
    [parseBoard('01\n12'), { efort: 'quick' }, /"efort"/],
  ])('refuses %j with %j', async (board, options, message) => {
    expectGameError(() => solve(board, options), 'invalid-option', message);
    await expect(solveAsync(board, options)).rejects.toThrow(message);
  });
});

describe('solveAsync', () => {
  const board = seeded(3, 14, 14, 6);
  const hopeless = seeded(1, 40, 40, 10);
  afterEach(() => vi.unstubAllGlobals());

  it.each(['quick', 'optimal', 'exhaustive'])(
    'gives what solve does with %s effort',
    async (effort) => {
      const shares = [];
      const solution = await solveAsync(board, {
        effort,
        onProgress: (share) => shares.push(share),
      });
      expect(solution).toEqual(solve(board, { effort }));
      expect(shares.length).toBeGreaterThan(1);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(shares[0]).toBeGreaterThanOrEqual(0);
      expect(shares.indexOf(1)).toBe(shares.length - 1);
    },
  );

  it('gives the quick solution at once, and then each shorter one', async () => {
    const hard = seeded(2, 16, 16, 8);
    const heard = [];
    const best = await solveAsync(hard, {
      effort: 'exhaustive',
      onSolution: (solution) => heard.push(solution),
    });
    expect(heard[0]).toEqual(solve(hard));
    const lengths = heard.map(({ moves }) => moves.length);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
    expect(heard.every(({ moves }) => floods(hard, moves))).toBe(true);
    expect(best).toEqual({ moves: heard.at(-1).moves, optimal: true });
    expect([lengths[0], best.moves.length]).toEqual([30, 28]);
  });

  it('leaves the best so far with whoever cancels an exhaustive search', async () => {
    const controller = new AbortController();
    const onSolution = vi.fn(() => controller.abort('enough'));
    const options = { effort: 'exhaustive', signal: controller.signal, onSolution };
    await expect(solveAsync(hopeless, options)).rejects.toBe('enough');
    expect(onSolution).toHaveBeenCalledExactlyOnceWith(solve(hopeless));
  });

  it('keeps two searches apart', async () => {
    const boards = [board, seeded(4, 9, 16, 5)];
    const solutions = await Promise.all(boards.map((each) => solveAsync(each, optimal)));
    expect(solutions).toEqual(boards.map((each) => solve(each, optimal)));
  });

  it.each([
    ['with', globalThis.MessageChannel],
    ['without', undefined],
  ])('lets a timer abort it, %s MessageChannel', async (_, channel) => {
    vi.stubGlobal('MessageChannel', channel);
    const controller = new AbortController();
    const reason = new Error('Cancelled');
    const onProgress = vi.fn(() => expect(controller.signal.aborted).toBe(false));
    setTimeout(() => controller.abort(reason), 5);
    const search = solveAsync(hopeless, { ...optimal, signal: controller.signal, onProgress });
    await expect(search).rejects.toBe(reason);
  });

  it('does no work once aborted', async () => {
    const onProgress = vi.fn();
    const search = solveAsync(board, { signal: AbortSignal.abort('stop'), onProgress });
    await expect(search).rejects.toBe('stop');
    expect(onProgress).not.toHaveBeenCalled();
  });

  it('refuses an onProgress that is no function', async () => {
    await expect(solveAsync(board, { onProgress: 1 })).rejects.toThrow(/onProgress/);
  });
});
