import { weaponGrade } from '../rules/fight.js';
import {
  did,
  has,
  isSwordFrozenHere,
  MAX_HEALTH,
  maxScore,
  scoreOf,
  type State,
} from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import type { SnowQuestEvent } from '../types.js';
import { clues } from '../world/clues.js';
import { happenings, weather } from '../world/happenings.js';
import { attacks, monster } from '../world/monster.js';
import { people } from '../world/people.js';
import { deeds, endings, thaw } from '../world/tale.js';
import { things } from '../world/things.js';
import { marksMap, speech } from './journal.js';
import { describePlace, warning, wayToWarmth } from './scene.js';
import { capital, lines, paragraphs, sentences, thingNow } from './words.js';

export const hearts = ({ health }: State): string => `You have ${health} of ${MAX_HEALTH} hearts.`;

export const tally = (state: State): string =>
  `${scoreOf(state.deeds)} of ${maxScore()} points in ${state.turns} ${state.turns === 1 ? 'turn' : 'turns'}`;

export function epilogue(state: State): string {
  if (!state.ending) return '';
  const { title, text } = endings[state.ending];
  return paragraphs(lines(`The End: ${title}`, text), `You scored ${tally(state)}.`);
}

function tellExchange(
  state: State,
  { tell, answer, damage, hurt }: Extract<SnowQuestEvent, { type: 'exchange' }>,
  rescued: boolean,
): string {
  const { works, fails, lands } = attacks[tell];
  // Each wound moves the wording on, so that a long fight does not repeat itself.
  const round = Math.floor((state.fight?.strength ?? 0) / (weaponGrade(state) || 1));
  const vary = (texts: readonly string[] = []): string | undefined => texts[round % texts.length];
  const blow = answer === 'attack' && vary(monster.wounds[damage]);
  if (did(state, 'monster')) return monster.lastBlow;
  if (!hurt) return sentences(vary(works[answer]), blow);
  const lesson =
    answer === 'attack' && has(state, 'coat') && tell === 'breath' ? '' : fails[answer];
  if (rescued) return sentences(lesson, blow);
  return sentences(lesson, blow, lands, !state.ending && hearts(state));
}

function tellEvent(state: State, event: SnowQuestEvent, all: readonly SnowQuestEvent[]): string {
  switch (event.type) {
    case 'arrived':
      // A fox at heel is mentioned only now and then.
      return describePlace(state, event.first, event.first && state.visited.length % 4 === 0);
    case 'took':
      return things[event.thing].taken ?? `You take the ${thingNow(state, event.thing).name}.`;
    case 'dropped':
      return `You put down the ${thingNow(state, event.thing).name}.`;
    case 'ate':
      return sentences(
        things[event.thing].eaten,
        (state.fight ?? state.ending) ? monster.snack : hearts(state),
      );
    case 'gave':
      return people[event.person].thanks ?? '';
    case 'met':
      return people[event.person].greeting;
    case 'told': {
      const last = all[all.indexOf(event) - 1];
      const justNamed = last?.type === 'told' && last.cell === event.cell && marksMap(last.clue);
      return speech(state, event.clue, event.cell, justNamed);
    }
    case 'lit':
      return happenings[event.target];
    case 'dug':
      return event.found ? happenings.dugUp : happenings.dugInVain;
    case 'weather':
      return weather[event.weather];
    case 'shivering':
    case 'freezing':
      return sentences(happenings[event.type], wayToWarmth(state));
    case 'frostbite':
      return sentences(
        happenings.frostbite,
        !state.ending && `${hearts(state)} ${wayToWarmth(state)}`,
      );
    case 'woke':
      return sentences(monster.woke, weaponGrade(state) ? monster.choices : monster.unarmed);
    case 'enraged':
    case 'rescued':
    case 'fled':
      return monster[event.type];
    case 'tell':
      return warning(state, event.tell);
    case 'exchange':
      return tellExchange(
        state,
        event,
        all.some(({ type }) => type === 'rescued'),
      );
    case 'scored':
      return event.deed === 'monster'
        ? thaw
        : `[${event.points} points for ${deeds[event.deed].text}.]`;
    case 'ended':
      return epilogue(state);
    default:
      return happenings[event.type];
  }
}

/** A nudge toward what the move has just made possible. */
function afterword(state: State, events: readonly SnowQuestEvent[]): string | false {
  const last = events.at(-1);
  if (last?.type === 'told') {
    const { by } = clues[last.clue];
    const more = newsFrom(state, by).length > 0 && `${capital(people[by].name)} has more to say.`;
    return `[${sentences('Noted in your journal.', more)}]`;
  }
  const ready = isSwordFrozenHere(state) && has(state, 'firewood') && has(state, 'tinderbox');
  return ready && events[0]?.type === 'arrived' && 'You have the makings of a fire.';
}

/** The prose for the events of one move, given the state that it led to. */
export function narrate(state: State, events: readonly SnowQuestEvent[]): string {
  return paragraphs(
    ...events.map((event) => tellEvent(state, event, events)),
    afterword(state, events),
  );
}
