import { withDate } from '../session/seeds.js';
import { robotRace } from './game.js';
import { bestFacing } from './odds.js';
import { lonePlayer } from './result.js';
import type { RobotRaceOptions } from './types.js';

const DAILY_ROBOTS = [{ driver: 'player' }, { driver: 'perfect' }] as const;
// Each try is won more often than not, so only `rolls` that settle the race can use these up.
const MOST_TRIES = 100;

/** Whether the dice beat a lone player who steers perfectly. */
function isUnfair(options: RobotRaceOptions): boolean {
  let state = robotRace.start(robotRace.setup(options));
  const player = lonePlayer(state);
  if (player === undefined) return false;
  while (state.firstHome === null) {
    const outcome = robotRace.play(state, state.turn === player ? bestFacing(state) : 'roll');
    if (outcome.ok) state = outcome.state;
  }
  return state.firstHome !== player;
}

/** A day's race: the first of its seeds on which perfect steering wins. Their order may never change. */
export function dailyRace(options: RobotRaceOptions, date: string): RobotRaceOptions {
  const first = { ...withDate(options, date), robots: options.robots ?? DAILY_ROBOTS };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const race = tries ? { ...first, seed: `${first.seed}/${tries}` } : first;
    if (!isUnfair(race)) return race;
  }
  return first;
}
