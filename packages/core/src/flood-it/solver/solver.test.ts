import { describe, expect, it } from 'vitest';
import { createRandom } from '@games/core/engine';
import { formatBoard } from '@games/core/flood-it';
import { fewestMoves, floods, seeded } from '../../../test/plain-flood.js';
import { createBound } from './bound.js';
import { createCoverTree } from './cover-tree.js';
import { createHeldSieve } from './held-sieve.js';
import { emptyBatch } from './layer.js';
import { createMeter, runAtOnce } from './meter.js';
import { createNearSieve } from './near-sieve.js';
import { findRegions } from './regions.js';
import { findFirst, improve, isProved } from './search.js';
import { sweep } from './sweep.js';
import { widthsForMemory } from './widths.js';

const regionsOf = (board) => runAtOnce(findRegions(board, createMeter()));
const everyRegion = ({ count }) => [...Array(count).keys()];

function nearTo({ links, firstLink }, held) {
  const neighbors = (region) => [...links.slice(firstLink[region], firstLink[region + 1])];
  return new Set([...held, ...[...held].flatMap(neighbors)]);
}

/** Puchert's bound for one position, played out move by move. */
function plainBound(regions, start) {
  let held = start;
  let moves = 0;
  for (; held.size < regions.count; moves++) {
    const near = nearTo(regions, held);
    const wipe = regions.byColor.find(
      (all) => all.some((region) => !held.has(region)) && all.every((region) => near.has(region)),
    );
    held = wipe ? new Set([...held, ...wipe]) : near;
  }
  return moves;
}

function wander(regions, random) {
  const held = new Set([0]);
  for (let moves = random.below(40); moves; moves--) {
    const color = random.below(regions.byColor.length);
    for (const region of nearTo(regions, held)) {
      if (regions.colorOf[region] === color) held.add(region);
    }
  }
  return held;
}

describe('the bound', () => {
  it('gives in each of 32 lanes what the plain version does', () => {
    const random = createRandom('bound');
    for (let seed = 0; seed < 40; seed++) {
      const regions = regionsOf(seeded(seed, 2 + (seed % 8), 7, 2 + (seed % 9)));
      const positions = Array.from({ length: 32 }, () => wander(regions, random));
      const batch = { ...emptyBatch(regions.count), lanes: -1 };
      positions.forEach((held, lane) => {
        for (const region of held) batch.held[region] |= 1 << lane;
        for (const region of nearTo(regions, held)) batch.near[region] |= 1 << lane;
      });
      const moves = new Float64Array(32);
      createBound(regions)(batch, Int32Array.from(everyRegion(regions)), moves);
      expect([...moves]).toEqual(positions.map((held) => plainBound(regions, held)));
    }
  });

  it('never passes the fewest moves', () => {
    for (let seed = 0; seed < 100; seed++) {
      const board = seeded(seed, 4, 4, 2 + (seed % 5));
      expect(plainBound(regionsOf(board), new Set([0]))).toBeLessThanOrEqual(fewestMoves(board));
    }
  });
});

describe('the cover tree', () => {
  it('turns away the same sets as a plain list does', () => {
    const random = createRandom('sets');
    const tree = createCoverTree(24);
    const kept = [];
    for (let tries = 0; tries < 3000; tries++) {
      const list = Int32Array.from({ length: 6 + random.below(8) }, () => random.below(24));
      const isCovered = kept.some((set) => list.every((entry) => set.has(entry)));
      expect(tree.addUncovered({ list, size: list.length })).toBe(!isCovered);
      if (!isCovered) kept.push(new Set(list));
    }
    // Enough for many forks, and enough turned away.
    expect(kept.length).toBeGreaterThan(1000);
    expect(kept.length).toBeLessThan(2700);
  });
});

describe('the near sieve', () => {
  const sweepWith = (createSieve, board, width) =>
    runAtOnce(sweep(regionsOf(board), { createSieve, width }, createMeter()));

  it('keeps a shortest solution, by a breadth-first search of small boards', () => {
    for (let seed = 0; seed < 600; seed++) {
      const board = seeded(seed, 2 + (seed % 4), 4, 2 + (seed % 7));
      const { moves } = sweepWith(createNearSieve, board, 1e6);
      const found = [moves.length, floods(board, moves)];
      expect(found, formatBoard(board)).toEqual([fewestMoves(board), true]);
    }
  });

  it('agrees with the held sieve on larger boards, and claims no false floor when narrow', () => {
    for (let seed = 0; seed < 60; seed++) {
      const board = seeded(seed, 8, 8, 3 + (seed % 5));
      const fewest = sweepWith(createHeldSieve, board, 1e6).moves.length;
      expect(sweepWith(createNearSieve, board, 1e6).moves).toHaveLength(fewest);
      const { moves, floor } = sweepWith(createNearSieve, board, 3);
      expect(floods(board, moves)).toBe(true);
      expect(Math.min(floor, moves.length)).toBeLessThanOrEqual(fewest);
    }
  });
});

describe('a search within so much memory', () => {
  it.each([
    [100_000, false],
    [2 ** 30, true],
  ])('with %i bytes ends with a solution, proved: %s', (bytes, proved) => {
    const board = seeded(1, 16, 16, 8);
    const regions = regionsOf(board);
    const first = runAtOnce(findFirst(regions, 0, createMeter()));
    const widths = widthsForMemory(regions, first.moves.length, bytes);
    const best = runAtOnce(improve(regions, first, widths, createMeter()));
    expect([isProved(best), floods(board, best.moves)]).toEqual([proved, true]);
  });
});
