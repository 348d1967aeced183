import { isBlizzard, isShivering } from '../rules/cold.js';
import { isWarm, MAX_HEALTH, maxScore, scoreOf, type State } from '../rules/state.js';
import type { SnowQuestAchievement } from '../types.js';
import { deeds, endings } from '../world/index.js';
import { warning, wayToWarmth } from './scene.js';
import { capital, lines, paragraphs, sentences } from './words.js';

export const hearts = ({ health }: State): string => `You have ${health} of ${MAX_HEALTH} hearts.`;

export const tally = (state: State): string =>
  `${scoreOf(state.deeds)} of ${maxScore()} points in ${state.turns} ${state.turns === 1 ? 'turn' : 'turns'}`;

export const achievements = (state: State): SnowQuestAchievement[] =>
  state.deeds.map((id) => ({ id, text: capital(deeds[id].text), points: deeds[id].points }));

function feeling(state: State): string {
  if (isWarm(state)) return 'You are warm.';
  if (!isShivering(state)) return 'You are cold, but not dangerously.';
  const frozen = state.cold === state.setup.tuning.maxCold;
  return `You are ${frozen ? 'on the brink of frostbite' : 'shivering'}.`;
}

/** The player's health and warmth. */
export const condition = (state: State): string =>
  sentences(
    hearts(state),
    feeling(state),
    isBlizzard(state.setup.tuning, state.clock) && 'A blizzard is blowing.',
    isShivering(state) && wayToWarmth(state),
  );

export const noTime = (state: State): string =>
  sentences('No time for that!', state.fight && warning(state, state.fight.tell));

export function epilogue(state: State): string {
  if (!state.ending) return '';
  const { title, text } = endings[state.ending];
  return paragraphs(lines(`The End: ${title}`, text), `You scored ${tally(state)}.`);
}
