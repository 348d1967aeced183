import { raceOdds } from './odds.js';
import type { RobotRaceView } from './types.js';

/** `raceOdds` in whole percent that add up to 100. Only a certainty is shown as one. */
export function racePercents(view: RobotRaceView): [number, number] {
  const rounded = Math.round(raceOdds(view)[0] * 100);
  const first = view.firstHome === null ? Math.min(Math.max(rounded, 1), 99) : rounded;
  return [first, 100 - first];
}
