import type { StoryMonster } from '../story/types.js';
import type { AdventureAnswer, AdventureTell } from '../types.js';
import { did, has, type State } from './state.js';

/** For the rules of a fight, which only a story with a monster can have. */
export const monsterOf = ({ world }: State): StoryMonster => world.story.monster as StoryMonster;

/** The grade of the player's weapon, which is the damage that it does. */
export function weaponGrade(state: State): number {
  const { weapon, keenAfter } = monsterOf(state);
  if (!has(state, weapon)) return 0;
  return did(state, keenAfter) ? 2 : 1;
}

export function isSafe(state: State, tell: AdventureTell, answer: AdventureAnswer): boolean {
  // Without the weapon, the monster wins any exchange that the player starts.
  if (answer === 'attack' && !weaponGrade(state)) return false;
  const { shield, armour } = monsterOf(state);
  const shielded = answer === 'block' && (!shield || has(state, shield));
  if (tell === 'charge') return answer === 'dodge';
  if (tell === 'swipe') return shielded;
  if (tell === 'breath') return answer === 'dodge' || shielded || has(state, armour);
  return true;
}

export const isEnraged = (state: State, strength: number): boolean =>
  strength * 2 <= state.setup.tuning.strength;

/** The things that the fight calls for. */
export const gearFor = ({ armour, shield, weapon }: StoryMonster): string[] =>
  [armour, shield, weapon].filter((thing) => thing !== undefined);

/** Whether the player has the best of gear for the fight. */
export function isArmed(state: State): boolean {
  const { monster } = state.world.story;
  if (!monster) return false;
  const isKeen = !monster.keenAfter || did(state, monster.keenAfter);
  return isKeen && gearFor(monster).every((thing) => has(state, thing));
}
