import type { Match } from '../../engine/match-types.js';
import type { snowQuest } from '../game.js';
import { squareOf } from '../rules/grid.js';
import { toolsFor } from '../rules/refusals.js';
import { cellsWhere, has, isInSight, type State } from '../rules/state.js';
import { excuse } from '../story/excuses.js';
import { narrate } from '../story/narrate.js';
import { scenePicture } from '../story/scene.js';
import { paragraphs } from '../story/words.js';
import type {
  SnowQuestAction,
  SnowQuestAids,
  SnowQuestEvent,
  SnowQuestMemory,
  SnowQuestReply,
} from '../types.js';
import type { Picture } from '../world/pictures.js';
import type { Command } from './grammar.js';

export type SnowQuestMatch = Match<typeof snowQuest>;

/** What the commands work with. */
export interface Session {
  readonly match: SnowQuestMatch;
  readonly aids: SnowQuestAids;
  /** The state of the match as it is now. */
  readonly state: () => State;
  memory: { -readonly [Key in keyof SnowQuestMemory]: SnowQuestMemory[Key] };
}

export type Handler = (session: Session, command: Command) => SnowQuestReply;

/** The end of the journey that paused here, if one did. */
export const destination = ({ memory, state }: Session): number | undefined =>
  cellsWhere(state(), (cell) => squareOf(cell) === memory.journey)[0];

export const refuse = (text: string): SnowQuestReply => ({ text, problem: 'refused' });

export const illustrated = (text: string, picture: Picture): SnowQuestReply => ({
  text,
  ...picture,
  artKind: 'scene',
});

/** Replies as one. The later picture and problem stand. */
export const join = (first: SnowQuestReply, second: SnowQuestReply): SnowQuestReply => ({
  ...first,
  ...second,
  text: paragraphs(first.text, second.text),
  ...(second.request && { story: paragraphs(first.text, second.story) }),
  ...(first.events && second.events && { events: [...first.events, ...second.events] }),
});

/** Does each in turn, up to the first that fails. */
export function inTurn<Item>(
  items: readonly Item[],
  run: (item: Item) => SnowQuestReply,
): SnowQuestReply {
  let reply: SnowQuestReply = { text: '' };
  for (const item of items) {
    reply = join(reply, run(item));
    if (reply.problem) break;
  }
  return reply;
}

/** Asks a question. The answer takes the place of `_` in `pending`. */
export function askBack(
  session: Session,
  text: string,
  pending: string,
  problem: 'incomplete' | 'ambiguous' = 'incomplete',
): SnowQuestReply {
  session.memory.question = pending;
  return { text, problem };
}

/** Plays an action and tells what came of it, first picking up anything here that it needs. */
export function act(session: Session, action: SnowQuestAction): SnowQuestReply {
  const before = session.state();
  const result = session.match.play(action);
  if (!result.ok) {
    const needed =
      action.verb === 'eat' || action.verb === 'give' ? [action.thing] : toolsFor(before, action);
    const missing = needed.filter((thing) => !has(before, thing));
    const forLack = result.reason === 'missing-tool' || result.reason === 'not-carried';
    if (forLack && missing.length && missing.every((thing) => isInSight(before, thing))) {
      const takes = missing.map((thing): SnowQuestAction => ({ verb: 'take', thing }));
      return inTurn([...takes, action], (step) => act(session, step));
    }
    const text = excuse(before, action, result.reason);
    return { text, problem: result.reason === 'not-here' ? 'not-here' : 'refused' };
  }

  if (session.state().cell !== before.cell) delete session.memory.journey;
  return tellMove(session.state(), result.events);
}

/** The reply for the events of one move, given the state that it led to. */
export function tellMove(state: State, events: readonly SnowQuestEvent[]): SnowQuestReply {
  const text = narrate(state, events);
  const sceneChanged = events.some(({ type }) => ['arrived', 'woke', 'ended'].includes(type));
  return { ...(sceneChanged ? illustrated(text, scenePicture(state)) : { text }), events };
}
