import { describe, expect, it, vi } from 'vitest';
import { createMatch, createRandom } from '@games/core/engine';
import { floodIt, floodOrder, reviewFlood, solve } from '@games/core/flood-it';
import { robotRace } from '@games/core/robot-race';
import { fewestMoves, paint } from '../../test/plain-flood.js';
import { reviewWithin } from './review.js';

/** Plays the hint, or at random with the given chance in ten. Returns the view before each move too. */
function playOut(options, slips, most = Infinity) {
  const random = createRandom(options.seed);
  const match = createMatch(floodIt, options);
  const views = [match.view];
  while (match.view.status === 'playing' && views.length <= most) {
    match.play(random.below(10) < slips ? random.pick(match.moves()) : match.hint());
    views.push(match.view);
  }
  return { match, views };
}

function played(options, colors) {
  const match = createMatch(floodIt, options);
  for (const color of colors) expect(match.play(color).ok).toBe(true);
  return match;
}

const totalCost = ({ moves }) => moves.reduce((sum, { cost }) => sum + cost, 0);
const after = (view, color) => ({ ...view, cells: paint(view.width, view.cells, color) });

function expectExact(review, views, fewestFrom) {
  const fewest = views.map(fewestFrom);
  expect(review).toMatchObject({ shortest: fewest[0], proved: true });
  expect(review.moves).toHaveLength(views.length - 1);
  review.moves.forEach((move, index) => {
    expect(move).toMatchObject({
      color: views[index + 1].cells[0],
      cost: 1 + fewest[index + 1] - fewest[index],
      shortest: index + 1 + fewest[index + 1],
      proved: true,
    });
    if (move.cost) expect(fewestFrom(after(views[index], move.best))).toBe(fewest[index] - 1);
    else expect(move.best).toBe(move.color);
  });
}

describe('reviewFlood', () => {
  it('agrees with a breadth-first search on won, lost and unfinished games', async () => {
    const endings = new Set();
    for (let seed = 0; seed < 240; seed++) {
      const options = { seed, width: 3 + (seed % 3), height: 4, colors: 3 + (seed % 4) };
      const { match, views } = playOut(options, seed % 11, seed % 7 ? Infinity : seed % 4);
      const review = await reviewFlood(match);
      expectExact(review, views, fewestMoves);
      const { status, movesUsed } = match.view;
      if (status === 'won') expect(totalCost(review)).toBe(movesUsed - review.shortest);
      if (status !== 'playing') expect(review.verdict === 'lost').toBe(status === 'lost');
      endings.add(status);
    }
    expect(endings.size).toBe(3);
  });

  it.each([0, 3, 10])(
    'agrees with solving each position of 14×14, with %i slips',
    async (slips) => {
      const { match, views } = playOut({ seed: slips }, slips);
      const fewestFrom = (view) => solve(view, { effort: 'optimal' }).moves.length;
      expectExact(await reviewFlood(match), views, fewestFrom);
    },
  );

  it.each([1, 2, 3, 4])('marks estimates where proofs run out, in game %i', async (seed) => {
    const { match } = playOut({ seed, size: 13, colors: 9, moveLimit: null }, seed);
    const shares = [];
    const review = await reviewWithin(1e6, match, { onProgress: (share) => shares.push(share) });
    const exact = await reviewFlood(match);
    expect([review.proved, review.moves[0].proved, exact.proved]).toEqual([false, false, true]);
    expect(review.moves.slice(-10).every(({ proved }) => proved)).toBe(true);
    expect(review.shortest).toBeLessThanOrEqual(match.view.par);
    expect(totalCost(review)).toBe(match.view.movesUsed - review.shortest);
    review.moves.forEach(({ color, best, cost, shortest, proved, blamed }, index) => {
      const isWasted = match.history[index].events[0].absorbed === 0;
      expect(blamed).toBe(isWasted || (proved && cost === 1));
      if (blamed) expect(exact.moves[index].cost).toBe(1);
      expect(cost).toBe(best === color ? 0 : 1);
      expect(shortest).toBeGreaterThanOrEqual(exact.moves[index].shortest);
      if (proved) expect(exact.moves[index]).toMatchObject({ cost, shortest });
    });
    expect(review.decisive.filter((index) => !review.moves[index].proved)).toEqual([]);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.indexOf(1)).toBe(shares.length - 1);
  });

  it.each([
    ['perfect', [], 3, [1, 2, 3]],
    ['perfect', [], 3, []],
    ['over-par', [0, 2], 5, [3, 1, 0, 2, 3]],
    ['lost', [2], 4, [3, 1, 0, 1]],
    ['lost', [0], 3, [2]],
    ['unwinnable', [], 2, [1, 2]],
  ])('says %s, by moves %j, with a limit of %i and %j', async (verdict, decisive, limit, moves) => {
    const match = played({ board: '0123\n0123', moveLimit: limit }, moves);
    expect(await reviewFlood(match)).toMatchObject({ verdict, decisive });
  });

  it('does not blame for par the move that par had to spare', async () => {
    let seed = 0;
    const spare = ({ solution, ...board }) =>
      solution.length - solve(board, { effort: 'optimal' }).moves.length;
    while (spare(floodIt.setup({ seed })) !== 1) seed++;
    const match = played({ seed }, floodIt.setup({ seed }).solution);
    const review = await reviewFlood(match);
    expect(review).toMatchObject({ verdict: 'within-par', decisive: { length: 1 } });
    expect(review.moves[review.decisive[0]].cost).toBe(1);
  });

  it('reviews the match as it stood at the call', async () => {
    const match = played({ board: '0123\n0123' }, [1, 2]);
    const review = reviewFlood(match);
    match.restart();
    expect((await review).moves).toHaveLength(2);
  });

  it('stops at the slice in which it is aborted', async () => {
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort('stop'));
    const { match } = playOut({ seed: 1 }, 3);
    await expect(reviewFlood(match, { signal: controller.signal, onProgress })).rejects.toBe(
      'stop',
    );
    expect(onProgress).toHaveBeenCalledOnce();
  });

  it.each([
    [null, {}, /match must be a match of flood-it/],
    [createMatch(robotRace), {}, /match must be a match of flood-it/],
    [createMatch(floodIt), { effort: 'quick' }, /"effort"/],
    [createMatch(floodIt), { onProgress: 1 }, /onProgress/],
  ])('refuses bad input %#', async (match, options, message) => {
    await expect(reviewFlood(match, options)).rejects.toThrow(message);
  });
});

describe('floodOrder', () => {
  it.each([
    [[], [0, -1, -1, 0, 0, -1]],
    [[1], [0, 1, -1, 0, 0, -1]],
    [
      [1, 0, 2],
      [0, 1, 3, 0, 0, 3],
    ],
  ])('after %j gives %j', (moves, order) => {
    expect(floodOrder(played({ board: '012\n002', moveLimit: null }, moves))).toEqual(order);
  });
});
