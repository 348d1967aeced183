import { resumeRandom } from '../../engine/random.js';
import { isEnraged, isSafe, weaponGrade, winningEnding } from '../rules/fight.js';
import { companionOf, has, hasWon, isAtLair, type Fight, type State } from '../rules/state.js';
import { achieve, end, hurt, type Turn } from '../rules/turn.js';
import { warning } from '../story/scene.js';
import { hearts } from '../story/standing.js';
import { sentences } from '../story/words.js';
import type { SnowQuestTell } from '../types.js';
import { attacks, happenings, monster, trades, type Answer } from '../world/index.js';
import { refusal, type Rule, type Tellings } from './rule.js';
import { passTime } from './time.js';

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

/** Plays one round of the fight, if there is one. */
export function exchange(turn: Turn, answer: Answer): void {
  const { state, events } = turn;
  const { fight } = state;
  if (!fight) return;
  const { tell } = fight;
  const safe = isSafe(state, tell, answer);
  const damage = answer === 'attack' ? weaponGrade(state) : 0;
  const strength = fight.strength - damage;
  events.push({ type: 'exchange', tell, answer, damage, hurt: !safe && strength > 0 });
  if (strength <= 0) {
    achieve(turn, 'monster');
    end(turn, winningEnding(state));
    return;
  }

  if (!safe && companionOf(state) && !state.wasRescued) {
    state.wasRescued = true;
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

export const tellExchange: Tellings = {
  exchange({ tell, answer, damage, hurt }, state, all) {
    if (hasWon(state)) return monster.lastBlow;
    const { works, fails, lands } = attacks[tell];
    // Each wound moves the wording on, so that a long fight does not repeat itself.
    const round = Math.floor((state.fight?.strength ?? 0) / (weaponGrade(state) || 1));
    const vary = (texts: readonly string[] = []): string | undefined => texts[round % texts.length];
    const blow = answer === 'attack' && vary(monster.wounds[damage]);
    if (!hurt) return sentences(vary(works[answer]), blow);
    const woreFurs = answer === 'attack' && tell === 'breath' && has(state, 'coat');
    const lesson = !woreFurs && fails[answer];
    if (all.some(({ type }) => type === 'rescued')) return sentences(lesson, blow);
    return sentences(lesson, blow, lands, !state.ending && hearts(state));
  },
  rescued(_, state) {
    const companion = companionOf(state);
    return companion && trades[companion]?.companion?.rescue;
  },
  enraged: () => monster.enraged,
  tell: ({ tell }, state) => warning(state, tell),
};

export const attack: Rule<'attack'> = {
  inFight: true,
  check: (state) => !isAtLair(state) && refusal('not-here', 'There is nothing here to fight.'),
  perform(turn) {
    const { state, events } = turn;
    if (state.fight) exchange(turn, 'attack');
    else {
      events.push({ type: 'woke' });
      const { strength } = state.setup.tuning;
      telegraph(turn, { strength, tell: nextAttack(state), flurry: false });
    }
  },
  tell: {
    woke: (_, state) =>
      sentences(monster.woke, weaponGrade(state) ? monster.choices : monster.unarmed),
  },
};

const defence = (excuse: string): Rule<'block' | 'dodge'> => ({
  inFight: true,
  check: ({ fight }) => !fight && refusal('not-fighting', excuse),
  perform(turn, { verb }) {
    exchange(turn, verb);
  },
});

export const block = defence('You practise your guard. Nothing is attacking you.');

export const dodge = defence('You dodge a snowflake. Nothing else is attacking you.');

export const wait: Rule<'wait'> = {
  inFight: true,
  perform(turn) {
    if (turn.state.fight) exchange(turn, 'idle');
    else {
      turn.events.push({ type: 'waited' });
      passTime(turn);
    }
  },
  tell: { waited: () => happenings.waited },
};
