import { checkFields } from '../engine/check.js';
import { checkMatchOf } from '../engine/check-match.js';
import type { Match } from '../engine/match-types.js';
import type { floodIt } from './game.js';
import type { Position } from './review-positions.js';
import { createStudy } from './review-study.js';
import type { FloodItSetup } from './setup.js';
import { isProved } from './solver/search.js';
import { runInSlices, type FloodItProgressOptions } from './solver/slices.js';
import { OPTIMAL_WORK } from './solver/widths.js';

/** What a review says of one move. */
export interface FloodItReviewMove {
  /** The colour played. */
  readonly color: number;
  /** A colour that would have cost nothing: the one played, if it did. */
  readonly best: number;
  /** How many moves longer the shortest finish became, which is 0 or 1. */
  readonly cost: number;
  /** The fewest moves in which the whole game could still be won after this one. */
  readonly shortest: number;
  /** Whether these figures are proved. If not, they are estimates. */
  readonly proved: boolean;
  /** Whether it is certain to have cost a move: it is proved to, or it absorbed nothing. */
  readonly blamed: boolean;
}

/** Where a game of Flood-It was won or lost. */
export interface FloodItReview {
  /** The fewest moves that flood the board as dealt. */
  readonly shortest: number;
  /** Whether every figure is proved. If not, the verdict is an estimate too. */
  readonly proved: boolean;
  /** Each move played, in order. */
  readonly moves: readonly FloodItReviewMove[];
  /**
   * The first of these that is true. `'unwinnable'`: the limit is below the shortest solution.
   * `'lost'`: a move put the limit out of reach. `'over-par'`: a move put par out of reach.
   * `'within-par'`: a move cost something. `'perfect'`: none did.
   */
  readonly verdict: 'unwinnable' | 'lost' | 'over-par' | 'within-par' | 'perfect';
  /**
   * The indexes in `moves` behind the verdict: the one move that lost the game, each that added a move
   * over par, or within par each that cost anything. A move that is not proved is never among them.
   */
  readonly decisive: readonly number[];
}

function rateMoves(colors: readonly number[], positions: Position[]): FloodItReviewMove[] {
  let reached = 0;
  return colors.map((color, index) => {
    const before = (positions[reached] as Position).known;
    const hasAbsorbed = positions[reached + 1]?.movesUsed === index + 1;
    if (hasAbsorbed) reached++;
    const after = (positions[reached] as Position).known;
    const cost = 1 + after.moves.length - before.moves.length;
    const proved = isProved(before) && isProved(after);
    return {
      color,
      best: cost ? (before.moves[0] as number) : color,
      cost,
      shortest: index + 1 + after.moves.length,
      proved,
      blamed: cost > 0 && (proved || !hasAbsorbed),
    };
  });
}

function judge(
  { moveLimit, solution }: FloodItSetup,
  shortest: number,
  moves: FloodItReviewMove[],
): Pick<FloodItReview, 'verdict' | 'decisive'> {
  const costlyBeyond = (length: number): number[] =>
    moves.flatMap((move, index) => (move.cost && move.shortest > length ? [index] : []));

  const limit = moveLimit ?? Infinity;
  if (shortest > limit) return { verdict: 'unwinnable', decisive: [] };
  const overLimit = costlyBeyond(limit);
  if (overLimit.length) return { verdict: 'lost', decisive: overLimit.slice(0, 1) };
  const overPar = costlyBeyond(solution.length);
  if (overPar.length) return { verdict: 'over-par', decisive: overPar };
  const costly = costlyBeyond(shortest);
  return { verdict: costly.length ? 'within-par' : 'perfect', decisive: costly };
}

/** Reviews a match, with `proofWork` allowed for the proof of any one position. */
export async function reviewWithin(
  proofWork: number,
  match: Match<typeof floodIt>,
  options: FloodItProgressOptions,
): Promise<FloodItReview> {
  checkMatchOf('flood-it', match);
  checkFields('options', options, ['signal', 'onProgress']);
  const { setup, history } = match;
  const colors = history.map(({ move }) => move);
  const { slices, shareDone } = createStudy(setup, colors, proofWork);
  const positions = await runInSlices(slices, shareDone, options);

  const shortest = (positions[0] as Position).known.moves.length;
  const moves = rateMoves(colors, positions);
  const proved = positions.every(({ known }) => isProved(known));
  const { verdict, decisive } = judge(setup, shortest, moves);
  const provedDecisive = decisive.filter((index) => moves[index]?.proved);
  return { shortest, proved, moves, verdict, decisive: provedDecisive };
}

/**
 * Works out what each move of a match cost, whether it is won, lost or still in play. It works in
 * slices, as `solveAsync` does, on the match as it stood at the call.
 */
export function reviewFlood(
  match: Match<typeof floodIt>,
  options: FloodItProgressOptions = {},
): Promise<FloodItReview> {
  return reviewWithin(OPTIMAL_WORK, match, options);
}
