import { resumeRandom } from '../../engine/random.js';
import type { SnowQuestEnding, SnowQuestTell } from '../types.js';
import type { Answer } from '../world/monster.js';
import {
  achieve,
  did,
  end,
  has,
  hurt,
  maxScore,
  scoreOf,
  type Fight,
  type State,
  type Turn,
} from './state.js';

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

const isEnraged = (state: State, strength: number): boolean =>
  strength * 2 <= state.setup.tuning.strength;

function telegraph({ state, events }: Turn, fight: Fight): void {
  state.fight = fight;
  events.push({ type: 'tell', tell: fight.tell });
}

function nextAttack(state: State, last?: SnowQuestTell): SnowQuestTell {
  const random = resumeRandom(state.dice);
  const tell = random.pick((['charge', 'swipe', 'breath'] as const).filter((t) => t !== last));
  state.dice = random.state;
  return tell;
}

export function wake(turn: Turn): void {
  turn.events.push({ type: 'woke' });
  const { strength } = turn.state.setup.tuning;
  telegraph(turn, { strength, tell: nextAttack(turn.state), flurry: false });
}

function victory(state: State): SnowQuestEnding {
  if (scoreOf(state.deeds) === maxScore()) return 'legend';
  if (did(state, 'letter')) return 'friends';
  if (state.health === 1) return 'narrow';
  return state.everHurt ? 'thaw' : 'untouched';
}

export function exchange(turn: Turn, fight: Fight, answer: Answer): void {
  const { state, events } = turn;
  const { tell } = fight;
  const safe = isSafe(state, tell, answer);
  const damage = answer === 'attack' ? weaponGrade(state) : 0;
  const strength = fight.strength - damage;
  events.push({ type: 'exchange', tell, answer, damage, hurt: !safe && strength > 0 });
  if (strength <= 0) {
    achieve(turn, 'monster');
    end(turn, victory(state));
    return;
  }

  if (!safe && did(state, 'fox') && !state.foxHasHelped) {
    state.foxHasHelped = true;
    events.push({ type: 'rescued' });
  } else if (!safe) {
    hurt(turn, weaponGrade(state) ? 'fallen' : 'unarmed');
    if (state.ending) return;
  }

  const enraged = isEnraged(state, strength);
  if (enraged && !isEnraged(state, fight.strength)) events.push({ type: 'enraged' });
  // Only a charge or a swipe that meets nothing to hit throws it off balance.
  const parried = safe && (tell === 'charge' || tell === 'swipe');
  if (parried && !fight.flurry) telegraph(turn, { strength, tell: 'open', flurry: false });
  else {
    const flurry = enraged && tell === 'open';
    telegraph(turn, { strength, tell: nextAttack(state, tell), flurry });
  }
}
