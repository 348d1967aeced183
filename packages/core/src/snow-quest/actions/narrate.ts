import { frozenHere, type State } from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import { missingTools } from '../rules/work.js';
import { scenePicture } from '../story/scene.js';
import { epilogue } from '../story/standing.js';
import { capital, paragraphs, sentences } from '../story/words.js';
import type { SnowQuestEvent, SnowQuestReply } from '../types.js';
import { clues, deeds, people, tasks, victory } from '../world/index.js';
import { tellExchange } from './fighting.js';
import type { Tellings } from './rule.js';
import { rules } from './rules.js';
import { tellTime } from './time.js';

type Events = readonly SnowQuestEvent[];
type Telling = (event: SnowQuestEvent, state: State, all: Events) => string | undefined;

const tellResult: Tellings = {
  scored: ({ deed, points }) =>
    deed === 'monster' ? victory : `[${points} points for ${deeds[deed].text}.]`,
  ended: (_, state) => epilogue(state),
};

const tellings: Tellings = Object.assign(
  { ...tellTime, ...tellExchange, ...tellResult },
  ...Object.values(rules).map(({ tell }) => tell),
);

/** A nudge toward what the move has just made possible. */
function afterword(state: State, events: Events): string | false | undefined {
  const last = events.at(-1);
  if (last?.type === 'told') {
    const { by } = clues[last.clue];
    const more = newsFrom(state, by).length > 0 && `${capital(people[by].name)} has more to say.`;
    return `[${sentences('Noted in your journal.', more)}]`;
  }
  const canThaw = frozenHere(state) && !missingTools(state, tasks.fire).length;
  return canThaw && events[0]?.type === 'arrived' && 'You have the makings of a fire.';
}

/** Tells the events of one move, given the state that it led to. `instead` tells some in other words. */
export function narrate(
  state: State,
  events: Events,
  instead?: Tellings,
): SnowQuestReply & { events: Events } {
  const chosen = { ...tellings, ...instead } as Record<SnowQuestEvent['type'], Telling>;
  const told = events.map((event) => chosen[event.type](event, state, events));
  const reply = { text: paragraphs(...told, afterword(state, events)), events };
  const sceneChanged = events.some(({ type }) => ['arrived', 'woke', 'ended'].includes(type));
  return sceneChanged ? { ...reply, ...scenePicture(state), artKind: 'scene' } : reply;
}
