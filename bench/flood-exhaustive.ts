// Times the 'exhaustive' effort against simple widening: par's own sweep, run ever wider.
import { solve, type FloodItBoard } from '@games/core/flood-it';
import { createHeldSieve } from '../packages/core/dist/esm/flood-it/solver/held-sieve.js';
import { createMeter, runAtOnce } from '../packages/core/dist/esm/flood-it/solver/meter.js';
import { findRegions } from '../packages/core/dist/esm/flood-it/solver/regions.js';
import { sweep } from '../packages/core/dist/esm/flood-it/solver/sweep.js';
import { nameOf, seeded, type Shape } from './flood-boards.js';
import { inT, time } from './measure.js';

const SHAPE: Shape = [16, 16, 8];
const BOARDS = 10;
const FIRST_WIDTH = 600;
const GROWTH = 8;

/** The fewest moves, as simple widening proves them. */
function widenSimply(board: FloodItBoard): number {
  const meter = createMeter();
  const regions = runAtOnce(findRegions(board, meter));
  let toBeat = solve(board).moves.length;
  for (let width = FIRST_WIDTH; ; width *= GROWTH) {
    const limits = { createSieve: createHeldSieve, width, toBeat };
    const { moves, floor } = runAtOnce(sweep(regions, limits, meter));
    toBeat = moves?.length ?? toBeat;
    if (toBeat <= floor) return toBeat;
  }
}

export function reportExhaustive(): void {
  console.log(`${nameOf(SHAPE)}, ${BOARDS} boards; target: half the time of simple widening`);
  let exhaustive = 0;
  let simple = 0;
  for (let seed = 0; seed < BOARDS; seed++) {
    const board = seeded(seed, SHAPE);
    let proved: number | undefined;
    exhaustive += time(() => {
      const { moves, optimal } = solve(board, { effort: 'exhaustive' });
      if (optimal) proved = moves.length;
    });
    simple += time(() => {
      if (widenSimply(board) !== proved) throw new Error(`The proofs of seed ${seed} disagree.`);
    });
  }
  console.log(`  exhaustive      ${inT(exhaustive / BOARDS)} a board`);
  console.log(`  simple widening ${inT(simple / BOARDS)} a board`);
  console.log(`  exhaustive takes ${(exhaustive / simple).toFixed(2)} of the time`);
}
