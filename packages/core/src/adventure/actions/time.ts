import { say } from '../prose/replies.js';
import { wayToWarmth } from '../prose/scene.js';
import { hearts } from '../prose/standing.js';
import { sentences } from '../prose/words.js';
import { chill, isBlizzard, isShivering, shiverPoint, WARNING } from '../rules/hazard.js';
import { hasWon, isWarm } from '../rules/state.js';
import { hurt, type Turn } from '../rules/turn.js';
import type { Tellings } from './rule.js';

export function warmUp({ state, events }: Turn): void {
  // Coming in after a step or two is not worth remarking on.
  if (state.cold * 4 >= state.setup.tuning.maxCold) events.push({ type: 'warmed' });
  state.cold = 0;
}

export function passTime(turn: Turn): void {
  const { state, events } = turn;
  const { hazard } = state.world.story;
  if (!hazard || hasWon(state)) return;
  const { maxCold } = state.setup.tuning;
  const clock = ++state.clock;
  const blizzard = isBlizzard(state);
  if (blizzard !== isBlizzard(state, clock - 1)) {
    events.push({ type: 'weather', weather: blizzard ? 'blizzard' : 'calm' });
  } else if (!isBlizzard(state, clock + 1) && isBlizzard(state, clock + WARNING)) {
    events.push({ type: 'weather', weather: 'rising' });
  }

  if (isWarm(state)) {
    warmUp(turn);
  } else if (state.cold === maxCold) {
    // The hazard stops at its maximum for one turn, so a warning always comes before this.
    state.cold = shiverPoint(state);
    events.push({ type: 'frostbite' });
    hurt(turn, hazard.ending);
  } else {
    const wasShivering = isShivering(state);
    state.cold = Math.min(maxCold, state.cold + chill(state, blizzard));
    if (state.cold === maxCold) events.push({ type: 'freezing' });
    else if (isShivering(state) && !wasShivering) events.push({ type: 'shivering' });
  }
}

const forecasts = { rising: 'stormRising', blizzard: 'stormBreaks', calm: 'stormEnds' } as const;

export const tellTime: Tellings = {
  weather: ({ weather }, { world }) => say(world, forecasts[weather]),
  warmed: (_, { world }) => say(world, 'warmed'),
  shivering: (_, state) => sentences(say(state.world, 'shivering'), wayToWarmth(state)),
  freezing: (_, state) => sentences(say(state.world, 'freezing'), wayToWarmth(state)),
  frostbite: (_, state) =>
    sentences(
      say(state.world, 'frostbite'),
      !state.ending && sentences(hearts(state), wayToWarmth(state)),
    ),
};
