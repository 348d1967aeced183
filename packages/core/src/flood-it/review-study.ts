import {
  learnFromEarlier,
  learnFromLater,
  listPositions,
  type Position,
} from './review-positions.js';
import type { FloodItSetup } from './setup.js';
import { LANES } from './solver/lanes.js';
import { createMeter, type Sliced } from './solver/meter.js';
import { findRegions } from './solver/regions.js';
import { improve, isProved } from './solver/search.js';
import { widthsForWork } from './solver/widths.js';

// On a board too large to prove, many positions in a row come close to the limit, so each gets less.
const ENDGAME_SHARE = 1 / 8;
// Estimates × moves × cells. Up to about 50×50, that is an estimate for every position.
const ESTIMATE_WORK = 3e7;

/** The search for the shortest finish from every position of a game. */
interface Study {
  readonly slices: Sliced<Position[]>;
  readonly shareDone: () => number;
}

const lengthOf = ({ known }: Position): number => known.moves.length;

/**
 * To hold more never does harm, so a move shortens the shortest finish by one or leaves it as it is.
 * Each position therefore tells its neighbours so much that many need no search, and the others only
 * the answer to one question: is there a finish one move shorter than this?
 */
export function createStudy(
  setup: FloodItSetup,
  colors: readonly number[],
  proofWork: number,
): Study {
  const meter = createMeter();
  let shareBefore = 0;
  let shareOfStep = 0;

  function beginStep(share: number): void {
    shareBefore += shareOfStep;
    shareOfStep = share;
    meter.share = 0;
  }

  function* estimate(position: Position): Sliced<void> {
    if (isProved(position.known)) return;
    const regions = yield* findRegions(position.board(), meter);
    position.known = yield* improve(regions, position.known, [LANES], meter);
  }

  function* prove(position: Position, work: number): Sliced<boolean> {
    if (isProved(position.known)) return true;
    const regions = yield* findRegions(position.board(), meter);
    const widths = widthsForWork(regions, lengthOf(position), work);
    position.known = yield* improve(regions, position.known, widths, meter);
    return isProved(position.known);
  }

  /** Proves from the start until a proof runs out, and only estimates then. Says whether none did. */
  function* searchForward(positions: Position[]): Sliced<boolean> {
    const allEstimates = positions.length * setup.solution.length * setup.cells.length;
    const stride = Math.ceil(allEstimates / ESTIMATE_WORK);
    let isProving = true;
    let proofShare = 0.4;
    for (const [index, position] of positions.entries()) {
      const next = positions[index + 1];
      beginStep(0.2 / positions.length);
      if (isProving) yield* learnFromEarlier(position, positions[index - 1], meter);
      if (next) yield* learnFromEarlier(next, position, meter);
      if (next && (isProving || index % stride === 0)) yield* estimate(next);

      // Where the next position's finish is as long, its proof is easier, and serves for both.
      if (!isProving || (next && lengthOf(next) === lengthOf(position))) continue;
      beginStep(proofShare);
      // The first proof is by far the hardest.
      proofShare = 0.1 / positions.length;
      isProving = yield* prove(position, proofWork);
    }
    return isProving;
  }

  /** Proves from the end, where little of the board is left, until a proof runs out. */
  function* searchBackward(positions: Position[], work: number): Sliced<void> {
    let isProving = true;
    for (const [index, position] of [...positions.entries()].reverse()) {
      beginStep(0.25 / positions.length);
      yield* learnFromLater(position, positions[index + 1], meter);
      if (isProving) isProving = yield* prove(position, work);
    }
  }

  /** Makes neighbouring estimates agree, so that every move costs 0 or 1. */
  function* reconcile(positions: Position[]): Sliced<void> {
    for (const [index, position] of positions.entries()) {
      beginStep(0.04 / positions.length);
      yield* learnFromEarlier(position, positions[index - 1], meter);
    }
    for (const [index, position] of [...positions.entries()].reverse()) {
      yield* learnFromLater(position, positions[index + 1], meter);
    }
  }

  function* run(): Sliced<Position[]> {
    const positions = yield* listPositions(setup, colors, meter);
    const isProvable = yield* searchForward(positions);
    yield* searchBackward(positions, isProvable ? proofWork : proofWork * ENDGAME_SHARE);
    yield* reconcile(positions);
    return positions;
  }

  return { slices: run(), shareDone: () => shareBefore + shareOfStep * meter.share };
}
