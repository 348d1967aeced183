import type { RobotRaceReview, RobotRaceReviewTurn } from '@games/core/robot-race';
import type { RaceRoot } from './context.js';
import { signed } from './words.js';

const MOST_MISTAKES = 5;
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

/** A round that cost much, by the robot's steering, by the dice or by both. */
export interface CostlyRound {
  round: number;
  /** The index in `turns` of the turn that is marked and shown. */
  index: number;
  mistake: RobotRaceReviewTurn | undefined;
  blow: RobotRaceReviewTurn | undefined;
}

/** The turns in which the dice took most, the worst first, with one to a round. */
function worstBlows({ turns, robot }: RobotRaceReview): RobotRaceReviewTurn[] {
  const taken = ({ luck }: RobotRaceReviewTurn): number => (robot ? luck : -luck);
  const blows = turns.filter((turn) => taken(turn) > 0).sort((a, b) => taken(b) - taken(a));
  return blows
    .filter((blow) => blow === blows.find(({ view }) => view.round === blow.view.round))
    .slice(0, MOST_BLOWS);
}

/** The costliest rounds. The first is the worst of whichever took more, the steering or the dice. */
export function costliestRounds(review: RobotRaceReview): CostlyRound[] {
  const { turns, decisive, lostBy } = review;
  const mistakes = decisive.slice(0, MOST_MISTAKES).flatMap((index) => turns[index] ?? []);
  const blows = lostBy === 'dice' || mistakes.length === 0 ? worstBlows(review) : [];
  const rounds = new Set([...blows, ...mistakes].map(({ view }) => view.round));

  return [...rounds].map((round) => {
    const [mistake, blow] = [mistakes, blows].map((costly) =>
      costly.find(({ view }) => view.round === round),
    );
    const index = turns.findIndex((turn) => turn === (mistake ?? blow));
    return { round, index, mistake, blow };
  });
}

/** The sentence that a review leads with. */
export function describeReview(review: RobotRaceReview, { names, t }: RaceRoot): string {
  const { verdict, lostBy, robot, decisive } = review;
  const isUnlucky = verdict === 'flawed-loss' && lostBy === 'dice';
  return t(isUnlucky ? 'reviewUnluckyLoss' : SENTENCES[verdict], {
    name: names[robot],
    count: decisive.length,
    round: costliestRounds(review)[0]?.round ?? 1,
  });
}

/** What steering cost and what the dice did, over the whole race. */
export function describeShares({ cost, luck }: RobotRaceReview, { t }: RaceRoot): string {
  const [steering = '', dice = ''] = [-cost, luck].map((change) => {
    // Two digits tell a slight cost from none.
    const percent = Number((100 * change).toPrecision(2));
    return t('percent', { percent: percent ? signed(percent) : 0 });
  });
  return t('reviewShares', { steering, dice });
}

/** Two percentages, with the fewest decimals that tell them apart. */
function apart(high: number, low: number): { high: string; low: string } {
  const digits = [0, 1, 2].find((count) => high.toFixed(count) !== low.toFixed(count)) ?? 3;
  return { high: high.toFixed(digits), low: low.toFixed(digits) };
}

/** What one of the costliest rounds cost, and why. */
export function describeCost(
  review: RobotRaceReview,
  { round, mistake, blow }: CostlyRound,
  { names, t }: RaceRoot,
): string {
  const fall = (from: number, to: number): { high: string; low: string } =>
    apart(percentFor(review, from), percentFor(review, to));
  const sentences = [];
  if (mistake && mistake.best !== 'roll') {
    const { best, facing, before, choice } = mistake;
    const facings = { best: t(best), facing: t(facing) };
    sentences.push(t('betterFacing', { round, ...facings, ...fall(before, before + choice) }));
  }
  if (blow) {
    const { robot, steps, before, choice, after } = blow;
    const name = names[robot];
    sentences.push(t('badLuck', { round, name, steps, ...fall(before + choice, after) }));
  }
  return sentences.join(' ');
}
