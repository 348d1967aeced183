import type { RobotRaceReview, RobotRaceReviewTurn } from '@games/core/robot-race';
import type { RaceRoot } from './context.js';

const MOST_MARKED = 5;
const MOST_BLOWS = 3;
const SENTENCES = {
  'perfect-win': 'reviewPerfectWin',
  'perfect-loss': 'reviewPerfectLoss',
  'flawed-win': 'reviewFlawedWin',
  'flawed-loss': 'reviewFlawedLoss',
  dice: 'reviewDice',
  // Only an ended race has a review.
  open: 'started',
} as const;

/** Robot 0's chance, as a percentage for the robot under review. */
export function percentFor({ robot }: RobotRaceReview, chance: number): number {
  return 100 * (robot ? 1 - chance : chance);
}

/** The costliest turns, the worst first: those of its steering, or with none, those of the dice. */
export function costliestTurns(review: RobotRaceReview): number[] {
  if (review.decisive.length) return review.decisive.slice(0, MOST_MARKED);
  const blows = review.turns
    .map(({ view: { round }, luck }, index) => ({
      index,
      round,
      cost: review.robot ? luck : -luck,
    }))
    .filter(({ cost }) => cost > 0)
    .sort((first, second) => second.cost - first.cost);
  // A mark goes by its round's number, so a round has only its worst blow.
  return blows
    .filter((blow) => blow === blows.find(({ round }) => round === blow.round))
    .slice(0, MOST_BLOWS)
    .map(({ index }) => index);
}

/** The sentence that a review leads with. */
export function describeReview(review: RobotRaceReview, { names, t }: RaceRoot): string {
  const [worst = 0] = costliestTurns(review);
  return t(SENTENCES[review.verdict], {
    name: names[review.robot],
    count: review.decisive.length,
    round: review.turns[worst]?.view.round ?? 1,
  });
}

/** Two percentages, with the fewest decimals that tell them apart. */
function apart(high: number, low: number): { high: string; low: string } {
  const digits = [0, 1, 2].find((count) => high.toFixed(count) !== low.toFixed(count)) ?? 3;
  return { high: high.toFixed(digits), low: low.toFixed(digits) };
}

/** What one of the costliest turns cost, and why. */
export function describeCost(
  review: RobotRaceReview,
  turn: RobotRaceReviewTurn,
  { names, t }: RaceRoot,
): string {
  const { view, robot, facing, steps, before, choice, after, best } = turn;
  const { round } = view;
  const steered = percentFor(review, before + choice);
  if (best === 'roll' || !review.decisive.length) {
    const fall = apart(steered, percentFor(review, after));
    return t('badLuck', { round, name: names[robot], steps, ...fall });
  }
  const fall = apart(percentFor(review, before), steered);
  return t('betterFacing', { round, best: t(best), facing: t(facing), ...fall });
}
