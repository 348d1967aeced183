import { isBlizzard, isShivering } from '../rules/hazard.js';
import { isWarm, MAX_HEALTH, maxScore, scoreOf, type State } from '../rules/state.js';
import type { AdventureAchievement } from '../types.js';
import { say } from './replies.js';
import { warning, wayToWarmth } from './scene.js';
import { capital, lines, paragraphs, sentences } from './words.js';

export const hearts = ({ world, health }: State): string =>
  say(world, 'hearts', { health, max: MAX_HEALTH });

/** Such as "5 of 20 points in 9 turns", or only the turns in a story with no points. */
export function tally(state: State): string {
  const turns = `${state.turns} ${state.turns === 1 ? 'turn' : 'turns'}`;
  return maxScore(state) ? `${scoreOf(state)} of ${maxScore(state)} points in ${turns}` : turns;
}

export const achievements = ({ world, deeds }: State): AdventureAchievement[] =>
  deeds.map(world.deeds.get).map(({ id, text, points }) => ({ id, text: capital(text), points }));

function feeling(state: State): string {
  const { world, cold, setup } = state;
  if (isWarm(state)) return say(world, 'feelingWarm');
  if (!isShivering(state)) return say(world, 'feelingCold');
  return say(world, cold === setup.tuning.maxCold ? 'feelingFrozen' : 'feelingShivery');
}

/** The player's health, and how the hazard stands. */
export const condition = (state: State): string =>
  sentences(
    hearts(state),
    state.world.story.hazard && feeling(state),
    isBlizzard(state) && say(state.world, 'stormBlowing'),
    isShivering(state) && wayToWarmth(state),
  );

export const noTime = (state: State): string =>
  sentences(say(state.world, 'noTime'), state.fight && warning(state, state.fight.tell));

export function epilogue(state: State): string {
  const { world, ending } = state;
  if (!ending) return '';
  const { title, text } = world.endings.get(ending);
  return paragraphs(
    lines(say(world, 'theEnd', { title }), text),
    say(world, maxScore(state) ? 'finalScore' : 'finalTurns', { tally: tally(state) }),
  );
}
