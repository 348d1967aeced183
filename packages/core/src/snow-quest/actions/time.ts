import { chill, isBlizzard, isShivering, shiverPoint, WARNING } from '../rules/cold.js';
import { isWarm } from '../rules/state.js';
import { hurt, type Turn } from '../rules/turn.js';
import { wayToWarmth } from '../story/scene.js';
import { hearts } from '../story/standing.js';
import { sentences } from '../story/words.js';
import { happenings, weather } from '../world/index.js';
import type { Tellings } from './rule.js';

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
  } else if (!isBlizzard(tuning, clock + 1) && isBlizzard(tuning, clock + WARNING)) {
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

export const tellTime: Tellings = {
  weather: (event) => weather[event.weather],
  warmed: () => happenings.warmed,
  shivering: (_, state) => sentences(happenings.shivering, wayToWarmth(state)),
  freezing: (_, state) => sentences(happenings.freezing, wayToWarmth(state)),
  frostbite: (_, state) =>
    sentences(happenings.frostbite, !state.ending && sentences(hearts(state), wayToWarmth(state))),
};
