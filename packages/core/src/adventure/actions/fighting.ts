import { resumeRandom } from '../../engine/random.js';
import { plainWounds } from '../prose/defaults.js';
import { say } from '../prose/replies.js';
import { attackOf, warning } from '../prose/scene.js';
import { hearts } from '../prose/standing.js';
import { sentences } from '../prose/words.js';
import { isEnraged, isSafe, monsterOf, weaponGrade } from '../rules/fight.js';
import { did, has, isAtLair, type Fight, type State } from '../rules/state.js';
import { achieve, hurt, type Turn } from '../rules/turn.js';
import type { AdventureAnswer, AdventureTell } from '../types.js';
import { refusal, type MoveFor, type Rule, type Tellings } from './rule.js';
import { passTime } from './time.js';

function telegraph({ state, events }: Turn, fight: Fight): void {
  state.fight = fight;
  events.push({ type: 'tell', tell: fight.tell });
}

function nextAttack(state: State, last?: AdventureTell): AdventureTell {
  const random = resumeRandom(state.dice);
  const tell = random.pick((['charge', 'swipe', 'breath'] as const).filter((t) => t !== last));
  state.dice = random.state;
  return tell;
}

/** How a companion would turn a blow, if the player has one who would. */
const rescueOf = ({ world, traded }: State): string | undefined =>
  traded.map((id) => world.people.get(id).trade?.companion?.rescue).find(Boolean);

/** Plays one round of the fight, if there is one. */
export function exchange(turn: Turn, answer: AdventureAnswer): void {
  const { state, events } = turn;
  const { fight } = state;
  if (!fight) return;
  const { deed, ending, unarmedEnding = ending } = monsterOf(state);
  const { tell } = fight;
  const safe = isSafe(state, tell, answer);
  const damage = answer === 'attack' ? weaponGrade(state) : 0;
  const strength = fight.strength - damage;
  events.push({ type: 'exchange', tell, answer, damage, hurt: !safe && strength > 0 });
  if (strength <= 0) {
    state.fight = null;
    achieve(turn, deed);
    return;
  }

  if (!safe && rescueOf(state) && !state.wasRescued) {
    state.wasRescued = true;
    events.push({ type: 'rescued' });
  } else if (!safe) {
    hurt(turn, weaponGrade(state) ? ending : unarmedEnding);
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
    const { deed, armour, wounds = plainWounds } = monsterOf(state);
    if (did(state, deed)) return say(state.world, 'monsterLastBlow');
    const { works, fails, lands } = attackOf(state, tell);
    // Each wound moves the wording on, so that a long fight does not repeat itself.
    const round = Math.floor((state.fight?.strength ?? 0) / (weaponGrade(state) || 1));
    const vary = (texts: readonly string[] = []): string | undefined => texts[round % texts.length];
    const blow = answer === 'attack' && vary(wounds[damage]);
    if (!hurt) return sentences(vary(works?.[answer]), blow);
    const woreArmour = answer === 'attack' && tell === 'breath' && has(state, armour);
    const lesson = !woreArmour && fails?.[answer];
    if (all.some(({ type }) => type === 'rescued')) return sentences(lesson, blow);
    return sentences(lesson, blow, lands, !state.ending && hearts(state));
  },
  rescued: (_, state) => rescueOf(state),
  enraged: (_, { world }) => say(world, 'monsterEnraged'),
  tell: ({ tell }, state) => warning(state, tell),
};

export const attack: Rule = {
  inFight: true,
  check: (state) => !isAtLair(state) && refusal('not-here', say(state.world, 'nothingToFight')),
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
      sentences(
        say(state.world, 'monsterWoke'),
        say(state.world, weaponGrade(state) ? 'monsterChoices' : 'monsterUnarmed'),
      ),
  },
};

const defence = (
  excuse: 'nothingToBlock' | 'nothingToDodge',
): Rule<MoveFor<'block' | 'dodge'>> => ({
  inFight: true,
  check: ({ world, fight }) => !fight && refusal('not-fighting', say(world, excuse)),
  perform(turn, { verb }) {
    exchange(turn, verb);
  },
});

export const block = defence('nothingToBlock');

export const dodge = defence('nothingToDodge');

export const wait: Rule = {
  inFight: true,
  perform(turn) {
    if (turn.state.fight) exchange(turn, 'idle');
    else {
      turn.events.push({ type: 'waited' });
      passTime(turn);
    }
  },
  tell: { waited: (_, { world }) => say(world, 'waited') },
};
