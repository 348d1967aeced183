import type { Match } from '../../engine/match-types.js';
import { narrate } from '../actions/narrate.js';
import { perform, refusalOf } from '../actions/play.js';
import { isMove, type Tellings } from '../actions/rule.js';
import type { AdventureGame } from '../game.js';
import type { Picture } from '../prose/scene.js';
import { capital, paragraphs, typed } from '../prose/words.js';
import { carried, has, isInSight, type State } from '../rules/state.js';
import { missingTools, taskOf } from '../rules/work.js';
import type { AdventureAction } from '../types.js';
import { sayIn, type ReplyKey } from './replies.js';
import type { AdventureAids, AdventureMemory, AdventureReply } from './types.js';

/** What can be known without playing. */
export interface Situation {
  readonly state: State;
  readonly memory: AdventureMemory;
}

/** What the verbs work with. */
export interface Context extends Situation {
  readonly match: Match<AdventureGame>;
  readonly aids: AdventureAids;
  /** The state as it was when the present line was typed. */
  stateAtLine: State;
  memory: { -readonly [Key in keyof AdventureMemory]: AdventureMemory[Key] };
}

export interface Reply extends AdventureReply {
  /** Its refusal is no obstacle to the rest of the line. This never leaves the interpreter. */
  isHarmless?: boolean;
  /** A command that waits for a noun, with `_` in its place. Nor does this. */
  question?: string;
}

type Slots = Parameters<typeof sayIn>[2];

export const say = ({ state }: Pick<Situation, 'state'>, key: ReplyKey, slots?: Slots): string =>
  capital(sayIn(state.world, key, slots));

/** A reply from the table. */
export const tell = (at: Situation, key: ReplyKey, slots?: Slots): Reply => ({
  text: say(at, key, slots),
});

export const refuse = (text: string): Reply => ({ text, problem: 'refused' });

/** A refusal that leaves nothing undone on which the rest of a line could depend. */
export const demur = (text: string): Reply => ({ ...refuse(text), isHarmless: true });

export const illustrated = (text: string, picture: Picture): Reply => ({
  text,
  ...picture,
  artKind: 'scene',
});

const MOST_OFFERS = 3;

export function offering(reply: Reply, commands: readonly string[]): Reply {
  const offers = [...new Set(commands)]
    .slice(0, MOST_OFFERS)
    .map((command) => ({ label: capital(command), command }));
  return offers.length ? { ...reply, offers } : reply;
}

/** Asks for a noun. The answer takes the place of `_` in `question`, and `choices` are offered if they are few. */
export const askBack = (text: string, question: string, choices: readonly string[] = []): Reply =>
  offering(
    { text, question, problem: 'incomplete' },
    (choices.length > MOST_OFFERS ? [] : choices).map((choice) =>
      question.replace('_', () => choice),
    ),
  );

/** Replies as one. The later picture, problem and offers stand. */
export const join = (first: Reply, second: Reply): Reply => ({
  ...first,
  ...second,
  text: paragraphs(first.text, second.text),
  ...(second.problem && { isHarmless: second.isHarmless === true }),
  ...(first.events && second.events && { events: [...first.events, ...second.events] }),
  ...((first.request ?? second.request) && {
    story: paragraphs(first.story ?? first.text, second.story ?? second.text),
  }),
});

/** Forgets what was being talked about. What has been examined stays so, until the game starts over. */
export function forget(context: Context): void {
  const { examined } = context.memory;
  context.memory = examined && context.state.turns ? { examined } : {};
}

function play(context: Context, action: AdventureAction, instead?: Tellings): Reply {
  const before = context.state;
  const refused = refusalOf(before, action);
  if (refused) {
    const isHarmless = ['already-done', 'not-hungry', 'nothing-new'].includes(refused.reason);
    return {
      text: refused.excuse,
      problem: refused.reason === 'not-here' ? 'not-here' : 'refused',
      isHarmless,
    };
  }
  if (!context.match.play(action).ok) return refuse(say(context, 'full'));
  // A listener may have changed the match again by now, so the move is told from its own outcome.
  const { state, events } = perform(before, action);
  if (state.cell !== before.cell) {
    delete context.memory.journey;
    if (!carried(state).some(({ id }) => typed(id) === context.memory.it)) delete context.memory.it;
  }
  const gained = !isMove(action, 'take') && carried(state).find(({ id }) => !has(before, id));
  if (gained) context.memory.it = typed(gained.id);
  return narrate(state, events, instead);
}

/** What must be picked up here before an action can be done, if that is all that it lacks. */
function takesBefore(state: State, action: AdventureAction): AdventureAction[] {
  const task = taskOf(state.world, action);
  const handled =
    isMove(action, 'eat') || isMove(action, 'give') ? [state.world.things.get(action.thing)] : [];
  const missing = (task ? missingTools(state, task) : handled).filter((thing) =>
    isInSight(state, thing),
  );
  const takes = missing.map(({ id }) => ({ verb: 'take', thing: id }));
  let after = state;
  for (const take of takes) {
    if (refusalOf(after, take)) return [];
    after = perform(after, take).state;
  }
  return takes.length && !refusalOf(after, action) ? takes : [];
}

/** Whether `act` would get an action done. */
export const canAct = (state: State, action: AdventureAction): boolean =>
  !refusalOf(state, action) || takesBefore(state, action).length > 0;

/** Plays an action and tells what came of it, first picking up anything here that it needs. */
export function act(context: Context, action: AdventureAction, instead?: Tellings): Reply {
  let reply: Reply = { text: '' };
  for (const step of [...takesBefore(context.state, action), action]) {
    reply = join(reply, play(context, step, instead));
    if (reply.problem) break;
  }
  return reply;
}
