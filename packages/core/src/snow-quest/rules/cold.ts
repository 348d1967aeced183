import type { SnowQuestTuning } from '../types.js';
import { thingIds, things } from '../world/index.js';
import { has, isWarm, type State } from './state.js';

const clothes = thingIds.filter((id) => things[id].warmth);

export function isBlizzard({ calm, storm }: SnowQuestTuning, clock: number): boolean {
  return clock % (calm + storm) >= calm;
}

/** The cold that one turn outdoors adds. */
export function chill(state: State, blizzard: boolean): number {
  const clothing = clothes.reduce(
    (sum, id) => sum + ((has(state, id) && things[id].warmth) || 0),
    0,
  );
  const { tuning } = state.setup;
  return tuning.chill - clothing + (blizzard ? tuning.blizzardChill : 0);
}

/** Where shivering starts, and where frostbite leaves the cold. */
export const shiverPoint = ({ maxCold }: SnowQuestTuning): number => Math.ceil(maxCold * 0.6);

export const isShivering = (state: State): boolean => state.cold >= shiverPoint(state.setup.tuning);

/** How many turns before a blizzard the wind rises. */
export const WARNING = 2;

export const isStormNear = ({ setup: { tuning }, clock }: State): boolean =>
  isBlizzard(tuning, clock) || isBlizzard(tuning, clock + WARNING);

export const isStormbound = (state: State): boolean =>
  isWarm(state) && isBlizzard(state.setup.tuning, state.clock);
