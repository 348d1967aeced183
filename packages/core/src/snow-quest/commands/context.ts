import type { Match } from '../../engine/match-types.js';
import { narrate } from '../actions/narrate.js';
import { perform, refusalOf } from '../actions/play.js';
import type { snowQuest } from '../game.js';
import { carried, has, isInSight, type State } from '../rules/state.js';
import { missingTools, taskOf } from '../rules/work.js';
import { paragraphs } from '../story/words.js';
import type {
  SnowQuestAction,
  SnowQuestAids,
  SnowQuestMemory,
  SnowQuestRefusal,
  SnowQuestReply,
} from '../types.js';
import type { Picture } from '../world/pictures.js';
import { nounFor } from './nouns.js';

/** What the commands work with. */
export interface Context {
  readonly match: Match<typeof snowQuest>;
  readonly aids: SnowQuestAids;
  /** The state of the match as it is now. */
  readonly state: State;
  /** The state as it was when the present line was typed. */
  stateAtLine: State;
  memory: { -readonly [Key in keyof SnowQuestMemory]: SnowQuestMemory[Key] };
}

export interface Reply extends SnowQuestReply {
  /**
   * It made no move, and another reading of the words may do better. A vague reply made little of
   * them, a moot one found nothing to do, and a spent one is worth giving only when nothing else is.
   * This never leaves the interpreter.
   */
  weakness?: 'vague' | 'moot' | 'spent' | undefined;
}

export const vague = (reply: Reply): Reply => ({ ...reply, weakness: 'vague' });
export const spent = (reply: Reply): Reply => ({ ...reply, weakness: 'spent' });
export const moot = (reply: Reply): Reply => ({ ...reply, weakness: 'moot' });

export const refuse = (text: string): Reply => ({ text, problem: 'refused' });

export const illustrated = (text: string, picture: Picture): Reply => ({
  text,
  ...picture,
  artKind: 'scene',
});

/** Replies as one. The later picture and problem stand. */
export const join = (first: Reply, second: Reply): Reply => ({
  ...first,
  ...second,
  text: paragraphs(first.text, second.text),
  weakness: first.events ? undefined : second.weakness,
  ...(first.events && second.events && { events: [...first.events, ...second.events] }),
  ...((first.request ?? second.request) && {
    story: paragraphs(first.story ?? first.text, second.story ?? second.text),
  }),
});

/** Asks a question. The answer takes the place of `_` in `pending`. */
export function askBack(context: Context, text: string, pending: string): Reply {
  context.memory.question = pending;
  return { text, problem: 'incomplete' };
}

/** The squares, such as "a1", among the words that were just read. */
export const recentSquares = ({ recent = '' }: SnowQuestMemory): string[] =>
  recent.match(/\b[a-z]\d\b/g) ?? [];

/** Forgets what was being talked about. What has been examined stays so, until the game starts over. */
export function forget(context: Context): void {
  const { examined } = context.memory;
  context.memory = examined && context.state.turns ? { examined } : {};
}

function weaknessOf(
  context: Context,
  action: SnowQuestAction,
  reason: SnowQuestRefusal,
): Reply['weakness'] {
  if (reason === 'fighting' || reason === 'not-fighting') return 'vague';
  if (reason === 'not-hungry') return 'moot';
  if (reason !== 'already-done') return undefined;
  const { reason: earlier } = refusalOf(context.stateAtLine, action) || {};
  return earlier === reason ? 'moot' : 'spent';
}

function playAndTell(context: Context, action: SnowQuestAction): Reply {
  const before = context.state;
  const refused = refusalOf(before, action);
  if (refused)
    return {
      text: refused.excuse,
      problem: refused.reason === 'not-here' ? 'not-here' : 'refused',
      weakness: weaknessOf(context, action, refused.reason),
    };
  if (!context.match.play(action).ok)
    return refuse('This game can go no further. You may still save or restart it.');
  // A listener may have changed the match again by now, so the move is told from its own outcome.
  const { state, events } = perform(before, action);
  if (state.cell !== before.cell) {
    delete context.memory.journey;
    if (!nounFor(state, [context.memory.it ?? ''])) delete context.memory.it;
  }
  const gained = carried(state).find((thing) => !has(before, thing));
  if (gained && taskOf(action)) context.memory.it = gained;
  return narrate(state, events);
}

/** Plays an action and tells what came of it, first picking up anything here that it needs. */
export function act(context: Context, action: SnowQuestAction): Reply {
  const { state } = context;
  const task = taskOf(action);
  const tools = task ? missingTools(state, task) : [];
  const needed = action.verb === 'eat' || action.verb === 'give' ? [action.thing] : tools;
  const missing = needed.filter((thing) => !has(state, thing));
  const { reason } = refusalOf(state, action) || {};
  const isForLack = reason === 'missing-tool' || reason === 'not-carried';
  const atHand = isForLack && missing.every((thing) => isInSight(state, thing)) ? missing : [];
  const takes = atHand.map((thing): SnowQuestAction => ({ verb: 'take', thing }));
  let reply: Reply = { text: '' };
  for (const step of [...takes, action]) {
    reply = join(reply, playAndTell(context, step));
    if (reply.problem) break;
  }
  return reply;
}
