import { say } from '../prose/replies.js';
import { scenePicture, type Picture } from '../prose/scene.js';
import { epilogue } from '../prose/standing.js';
import { capital, paragraphs, sentences } from '../prose/words.js';
import { isDark, stuckHere, type State } from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import type { AdventureEvent } from '../types.js';
import { tellExchange } from './fighting.js';
import { refusalOf } from './play.js';
import { isEvent, type Tellings } from './rule.js';
import { rules } from './rules.js';
import { tellTime } from './time.js';
import { tellWork } from './working.js';

type Events = readonly AdventureEvent[];
type Telling = (event: AdventureEvent, state: State, all: Events) => string | undefined;

/** A move in prose, with a picture if it changed the scene. */
export interface Narration extends Partial<Picture> {
  readonly text: string;
  readonly events: Events;
  readonly artKind?: 'scene';
}

const tellResult: Tellings = {
  scored({ deed, points }, { world }) {
    const { told, text } = world.deeds.get(deed);
    return told ?? (points ? say(world, 'scored', { points, deed: text }) : undefined);
  },
  ended: (_, state) => epilogue(state),
};

/** The tellings of the events that every story has. */
export const tellings: Tellings = Object.assign(
  { ...tellTime, ...tellExchange, ...tellResult },
  ...Object.values(rules).map(({ tell }) => tell),
);

/** A nudge toward what the move has just made possible. */
function afterword(state: State, events: Events): string | false | undefined {
  const { world } = state;
  const told = events.findLast((event) => isEvent(event, 'told'));
  if (state.ending) return false;
  if (told) {
    const teller = world.people.get(world.clues.get(told.clue).by);
    const more =
      newsFrom(state, teller).length > 0 &&
      say(world, 'moreToSay', { person: capital(teller.name) });
    return `[${sentences(say(world, 'noted'), more)}]`;
  }
  const task = (isDark(state) ? [] : stuckHere(state))
    .flatMap(({ stuck }) => (stuck ? world.tasks.get(stuck.by) : []))
    .find(({ move }) => !refusalOf(state, move));
  return task && isEvent(events[0], 'arrived') && say(world, 'canFree', { command: task.command });
}

/** Tells the events of one move, given the state that it led to. `instead` tells some in other words. */
export function narrate(state: State, events: Events, instead?: Tellings): Narration {
  const chosen = new Map(Object.entries({ ...tellings, ...instead })) as Map<string, Telling>;
  const told = events.map((event) => (chosen.get(event.type) ?? tellWork)(event, state, events));
  const reply = { text: paragraphs(...told, afterword(state, events)), events };
  const sceneChanged = events.some(({ type }) => ['arrived', 'woke', 'ended'].includes(type));
  return sceneChanged ? { ...reply, ...scenePicture(state), artKind: 'scene' } : reply;
}
