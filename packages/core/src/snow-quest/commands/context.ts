import type { Match } from '../../engine/match-types.js';
import { narrate } from '../actions/narrate.js';
import { perform, refusalOf } from '../actions/play.js';
import type { snowQuest } from '../game.js';
import { has, isInSight, type State } from '../rules/state.js';
import { missingTools, taskOf } from '../rules/work.js';
import { paragraphs } from '../story/words.js';
import type { SnowQuestAction, SnowQuestAids, SnowQuestMemory, SnowQuestReply } from '../types.js';
import type { Picture } from '../world/pictures.js';

/** What the commands work with. */
export interface Context {
  readonly match: Match<typeof snowQuest>;
  readonly aids: SnowQuestAids;
  /** The state of the match as it is now. */
  readonly state: State;
  memory: { -readonly [Key in keyof SnowQuestMemory]: SnowQuestMemory[Key] };
}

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
  ...(first.events && second.events && { events: [...first.events, ...second.events] }),
  ...((first.request ?? second.request) && {
    story: paragraphs(first.story ?? first.text, second.story ?? second.text),
  }),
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
export function askBack(context: Context, text: string, pending: string): SnowQuestReply {
  context.memory.question = pending;
  return { text, problem: 'incomplete' };
}

/** Forgets what was being talked about. What has been examined stays so, until the game starts over. */
export function forget(context: Context): void {
  const { examined } = context.memory;
  context.memory = examined && context.state.turns ? { examined } : {};
}

function playAndTell(context: Context, action: SnowQuestAction): SnowQuestReply {
  const before = context.state;
  const refused = refusalOf(before, action);
  if (refused)
    return {
      text: refused.excuse,
      problem: refused.reason === 'not-here' ? 'not-here' : 'refused',
    };
  if (!context.match.play(action).ok)
    return refuse('This game can go no further. You may still save or restart it.');
  // A listener may have changed the match again by now, so the move is told from its own outcome.
  const { state, events } = perform(before, action);
  if (state.cell !== before.cell) delete context.memory.journey;
  return narrate(state, events);
}

/** Plays an action and tells what came of it, first picking up anything here that it needs. */
export function act(context: Context, action: SnowQuestAction): SnowQuestReply {
  const { state } = context;
  const task = taskOf(action);
  const tools = task ? missingTools(state, task) : [];
  const needed = action.verb === 'eat' || action.verb === 'give' ? [action.thing] : tools;
  const missing = needed.filter((thing) => !has(state, thing));
  const { reason } = refusalOf(state, action) || {};
  const isForLack = reason === 'missing-tool' || reason === 'not-carried';
  const atHand = isForLack && missing.every((thing) => isInSight(state, thing)) ? missing : [];
  const takes = atHand.map((thing): SnowQuestAction => ({ verb: 'take', thing }));
  return inTurn([...takes, action], (step) => playAndTell(context, step));
}
