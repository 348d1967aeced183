import { carried, isWarm, type State } from './state.js';

export function isBlizzard({ world, setup, clock: now }: State, clock = now): boolean {
  const { calm, storm } = setup.tuning;
  return world.story.hazard?.storms === true && clock % (calm + storm) >= calm;
}

/** What one turn outdoors adds to the hazard. */
export function chill(state: State, blizzard: boolean): number {
  const clothing = carried(state).reduce((sum, { warmth = 0 }) => sum + warmth, 0);
  const { tuning } = state.setup;
  return Math.max(0, tuning.chill - clothing + (blizzard ? tuning.blizzardChill : 0));
}

/** Where the first warning comes, and where the loss of a heart leaves the hazard. */
export const shiverPoint = ({ setup }: State): number => Math.ceil(setup.tuning.maxCold * 0.6);

export const isShivering = (state: State): boolean => state.cold >= shiverPoint(state);

/** How many turns before a storm the wind rises. */
export const WARNING = 2;

export const isStormNear = (state: State): boolean =>
  isBlizzard(state) || isBlizzard(state, state.clock + WARNING);

export const isStormbound = (state: State): boolean => isWarm(state) && isBlizzard(state);
