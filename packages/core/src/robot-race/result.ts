import type { Match } from '../engine/match-types.js';
import type { GameResult } from '../session/state.js';
import { robotRace } from './game.js';
import { isBestFacing } from './odds.js';
import type { RobotIndex, RobotRaceView } from './types.js';

/** The robot that a player steers, in a race with exactly one player. */
export function lonePlayer({ robots }: Pick<RobotRaceView, 'robots'>): RobotIndex | undefined {
  const [first, second] = robots.map(({ driver }) => driver === 'player');
  if (first === second) return undefined;
  return first ? 0 : 1;
}

/** For each of a robot's turns until one is home, whether it took a best facing. */
function rateSteering({ setup, history }: Match<typeof robotRace>, robot: RobotIndex): boolean[] {
  const turns: boolean[] = [];
  let state = robotRace.start(setup);
  for (const { move } of history) {
    if (state.firstHome !== null) break;
    const facing = move === 'roll' ? state.robots[robot].facing : move;
    if (state.turn === robot) turns.push(isBestFacing(state, facing));
    const outcome = robotRace.play(state, move);
    if (outcome.ok) state = outcome.state;
  }
  return turns;
}

/** A race is settled once a robot is home. A win's score is the rounds that the player took. */
export function raceResult(match: Match<typeof robotRace>): GameResult | undefined {
  const { view } = match;
  if (view.firstHome === null) return undefined;
  const robot = lonePlayer(view) ?? 0;
  if (view.robots[robot].driver !== 'player') return { won: false };
  const turns = rateSteering(match, robot);
  const picture = turns.map((isBest) => (isBest ? '●' : '○')).join('');
  return view.firstHome === robot
    ? { won: true, score: turns.length, picture }
    : { won: false, picture };
}
