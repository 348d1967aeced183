/** Carries out the steps of a plan in turn, and says what was left. */
import { acts, verbOf } from '../parser/step.js';
import { paragraphs } from '../prose/words.js';
import type { State } from '../rules/state.js';
import { join, offering, refuse, say, type Context, type Reply } from '../verbs/context.js';
import { RESTART } from '../verbs/meta.js';
import { carryOut } from './carry-out.js';
import { again, planFor, type Plan, type Step } from './lexicon.js';
import { chain } from './offers.js';
import { mendedOf, plainOf } from './plain.js';

/** Whether the player must have a chance to act on a warning before `next` is done. */
function isWarned(before: State, after: State, next: Step): boolean {
  if (after.turns <= before.turns || !acts(next)) return false;
  if (after.fight) return after.fight.tell !== 'open' && next.readings[0]?.verb.name !== 'flee';
  return after.world.story.hazard !== undefined && after.cold === after.setup.tuning.maxCold;
}

/** A step's reply without what only the last of a line may have: a problem, a question or offers. */
function settled(reply: Reply): Reply {
  const rest = { ...reply };
  delete rest.problem;
  delete rest.question;
  delete rest.offers;
  return rest;
}

/** Says what is left of a line, and offers it after whatever would get past the obstacle. */
function leaving(
  context: Context,
  done: Reply,
  rest: readonly Step[],
  way: string | undefined,
  spared: Plan['spared'],
): Reply {
  const left = rest.filter(acts).map((step) => plainOf(step, undefined, spared));
  const own = done.offers?.map(({ command }) =>
    command === RESTART ? command : chain([command, ...left]),
  );
  const offers = own ?? (way !== undefined && left.length ? [chain([way, ...left])] : []);
  const commands = rest.map((step) => mendedOf(step, step.readings[0])).join('. ');
  const text = paragraphs(
    !own && offers.length > 0 && say(context, 'offerRest'),
    say(context, 'notDone', { commands }),
  );
  return offering({ text }, offers);
}

function performStep(context: Context, step: Step, spared: Plan['spared']): Reply {
  if (verbOf(step) !== again) return carryOut(context, step, spared);
  const { last } = context.memory;
  return last
    ? perform(context, planFor(context.state, last))
    : refuse(say(context, 'nothingToRepeat'));
}

/** Carries out each step, up to the first that fails or needs attention. */
export function perform(context: Context, { steps, spared }: Plan): Reply {
  let reply: Reply = { text: '' };
  for (const [index, step] of steps.entries()) {
    const before = context.state;
    const done = performStep(context, step, spared);
    const after = context.state;
    const next = steps[index + 1];
    const stop = (way?: string, text = ''): Reply =>
      [done, { text }, leaving(context, done, steps.slice(index + 1), way, spared)].reduce(
        join,
        reply,
      );

    // What the line has seen to already is no failure.
    if (!next)
      return join(reply, done.isHarmless && reply.events && !done.offers ? settled(done) : done);
    if (done.request ?? done.question ?? (after.ending && !before.ending)) return stop();
    if ((done.problem && !done.isHarmless) || done.offers?.[0]?.command === RESTART)
      return stop('');
    if (after.cell !== before.cell && context.memory.journey) return stop('continue');
    if (isWarned(before, after, next)) return stop('', say(context, 'stopToThink'));
    reply = join(reply, settled(done));
  }
  return reply;
}
