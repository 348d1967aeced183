import { checkChoice } from '../engine/check.js';
import { checkMatchOf } from '../engine/check-match.js';
import type { Match } from '../engine/match-types.js';
import { robotRace } from './game.js';
import { rivalOf } from './grid.js';
import { bestFacing, chanceWith, raceOdds, TIE } from './odds.js';
import { lonePlayer } from './result.js';
import type { RobotFacing, RobotIndex, RobotRaceMove, RobotRaceView, RobotTurn } from './types.js';

/** One turn, in chances that robot 0 is home first: `after` is `before + choice + luck`. */
export interface RobotRaceReviewTurn extends Pick<RobotTurn, 'robot' | 'facing' | 'steps'> {
  /** The race before this turn. */
  readonly view: RobotRaceView;
  /** The chance before this turn. */
  readonly before: number;
  /** The change that steering made. It is never in favour of the robot that steered. */
  readonly choice: number;
  /** The change that the dice made, by the roll and by the new facing. */
  readonly luck: number;
  /** The chance after this turn. */
  readonly after: number;
  /** A move that costs nothing. For a player it is a facing: the one used, if that cost nothing. */
  readonly best: RobotRaceMove;
}

/** How steering and the dice decided a race. */
export interface RobotRaceReview {
  /** Each turn taken, in order. */
  readonly turns: readonly RobotRaceReviewTurn[];
  /** Whom the verdict is about. By default the only player, or else the loser, or else robot 0. */
  readonly robot: RobotIndex;
  /**
   * `'open'` while neither robot is home, and `'dice'` if that robot does not steer. Otherwise, whether
   * its steering cost nothing, and whether it was home first.
   */
  readonly verdict: 'open' | 'dice' | `${'perfect' | 'flawed'}-${'win' | 'loss'}`;
  /** The indexes in `turns` where that robot's steering cost something, the costliest first. */
  readonly decisive: readonly number[];
  /** All the chance that its steering gave away, as 0 or more. */
  readonly cost: number;
  /** All the chance that the dice gave it, or below 0 took from it. */
  readonly luck: number;
  /** After a loss, which of those two took more. */
  readonly lostBy?: 'steering' | 'dice';
}

// Chances are multiples of 1 / GRAIN, so that their sums and differences have no rounding error.
const GRAIN = 2 ** 48;
const toGrain = (chance: number): number => Math.round(chance * GRAIN) / GRAIN;

const firstChance = (view: RobotRaceView): number => toGrain(raceOdds(view)[0]);

function choiceOf(view: RobotRaceView, facing: RobotFacing): number {
  const change = chanceWith(view, facing) - raceOdds(view)[view.turn];
  if (change >= -TIE) return 0;
  return toGrain(view.turn === 0 ? change : -change);
}

function rateTurn(view: RobotRaceView, turn: RobotTurn, next: RobotRaceView): RobotRaceReviewTurn {
  const { robot, facing, steps } = turn;
  const before = firstChance(view);
  const after = firstChance(next);
  const choice = choiceOf(view, facing);
  const luck = after - before - choice;
  const freeFacing = choice ? bestFacing(view) : facing;
  const best = view.robots[robot].driver === 'player' ? freeFacing : 'roll';
  return { robot, view, facing, steps, before, choice, luck, after, best };
}

function subjectOf(view: RobotRaceView): RobotIndex {
  return lonePlayer(view) ?? (view.firstHome === null ? 0 : rivalOf(view.firstHome));
}

function verdictOn(
  robot: RobotIndex,
  end: RobotRaceView,
  cost: number,
): RobotRaceReview['verdict'] {
  if (end.firstHome === null) return 'open';
  if (end.robots[robot].driver === 'dice') return 'dice';
  return `${cost ? 'flawed' : 'perfect'}-${end.firstHome === robot ? 'win' : 'loss'}`;
}

/**
 * Splits each turn of a race, finished or not, into what steering did and what the dice did. Give
 * a `subject` for the verdict on that robot.
 */
export function reviewRace(match: Match<typeof robotRace>, subject?: RobotIndex): RobotRaceReview {
  checkMatchOf(robotRace.id, match);
  let state = robotRace.start(match.setup);
  const turns = match.history.map(({ move, events }) => {
    const view = robotRace.view(state);
    const outcome = robotRace.play(state, move);
    if (outcome.ok) state = outcome.state;
    return rateTurn(view, events[0] as RobotTurn, robotRace.view(state));
  });

  const robot = checkChoice('subject', subject ?? subjectOf(match.view), [0, 1] as const);
  const mistakes = turns
    .map((turn, index) => ({ index, cost: turn.robot === robot ? Math.abs(turn.choice) : 0 }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);
  const cost = mistakes.reduce((sum, mistake) => sum + mistake.cost, 0);
  const decisive = mistakes.map(({ index }) => index);
  const luck = turns.reduce((sum, turn) => (robot ? sum - turn.luck : sum + turn.luck), 0);
  const review = {
    turns,
    robot,
    verdict: verdictOn(robot, match.view, cost),
    decisive,
    cost,
    luck,
  };
  if (match.view.firstHome !== rivalOf(robot)) return review;
  return { ...review, lostBy: cost > 0 && cost >= -luck ? 'steering' : 'dice' };
}
