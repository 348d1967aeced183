import type { SnowQuestTuning } from '../types.js';
import { has, hurt, isWarm, type State, type Turn } from './state.js';

export function isBlizzard({ calm, storm }: SnowQuestTuning, clock: number): boolean {
  return clock % (calm + storm) >= calm;
}

/** The cold that one turn outdoors adds. */
export function chill(state: State, blizzard: boolean): number {
  const clothing = (has(state, 'scarf') ? 1 : 0) + (has(state, 'coat') ? 2 : 0);
  const { tuning } = state.setup;
  return tuning.chill - clothing + (blizzard ? tuning.blizzardChill : 0);
}

/** Where shivering starts, and where frostbite leaves the cold. */
export const shiverPoint = ({ maxCold }: SnowQuestTuning): number => Math.ceil(maxCold * 0.6);

export const isShivering = (state: State): boolean => state.cold >= shiverPoint(state.setup.tuning);

export function warmUp({ state, events }: Turn): void {
  // Coming in after a step or two is not worth remarking on.
  if (state.cold * 4 >= state.setup.tuning.maxCold) events.push({ type: 'warmed' });
  state.cold = 0;
}

export function passTime(turn: Turn): void {
  const { state, events } = turn;
  const { tuning } = state.setup;
  const clock = ++state.clock;
  const blizzard = isBlizzard(tuning, clock);
  if (blizzard !== isBlizzard(tuning, clock - 1)) {
    events.push({ type: 'weather', weather: blizzard ? 'blizzard' : 'calm' });
  } else if (!isBlizzard(tuning, clock + 1) && isBlizzard(tuning, clock + 2)) {
    events.push({ type: 'weather', weather: 'rising' });
  }

  if (isWarm(state)) {
    warmUp(turn);
  } else if (state.cold === tuning.maxCold) {
    // The cold stops at its maximum for one turn, so a warning always comes before this.
    state.cold = shiverPoint(tuning);
    events.push({ type: 'frostbite' });
    hurt(turn, 'frozen');
  } else {
    const wasShivering = isShivering(state);
    state.cold = Math.min(tuning.maxCold, state.cold + chill(state, blizzard));
    if (state.cold === tuning.maxCold) events.push({ type: 'freezing' });
    else if (isShivering(state) && !wasShivering) events.push({ type: 'shivering' });
  }
}
