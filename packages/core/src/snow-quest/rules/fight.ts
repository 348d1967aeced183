import type { SnowQuestEnding, SnowQuestTell } from '../types.js';
import type { Answer } from '../world/monster.js';
import { did, has, maxScore, scoreOf, type State } from './state.js';

/** The grade of the player's weapon, which is the damage that it does. An axe does none. */
export function weaponGrade(state: State): number {
  if (!has(state, 'sword')) return 0;
  return did(state, 'edge') ? 2 : 1;
}

export function isSafe(state: State, tell: SnowQuestTell, answer: Answer): boolean {
  // Without a sword, the monster wins any exchange that the player starts.
  if (answer === 'attack' && !weaponGrade(state)) return false;
  const shielded = answer === 'block' && has(state, 'shield');
  if (tell === 'charge') return answer === 'dodge';
  if (tell === 'swipe') return shielded;
  if (tell === 'breath') return answer === 'dodge' || shielded || has(state, 'coat');
  return true;
}

export const isEnraged = (state: State, strength: number): boolean =>
  strength * 2 <= state.setup.tuning.strength;

export function winningEnding(state: State): SnowQuestEnding {
  if (scoreOf(state.deeds) === maxScore()) return 'legend';
  if (did(state, 'letter')) return 'friends';
  if (state.health === 1) return 'narrow';
  return state.everHurt ? 'thaw' : 'untouched';
}
