/** Carries out a line: read it whole, check it, perform it step by step, and say what was left. */
import { acts } from '../parser/plan.js';
import { smallWords, wordsOf } from '../parser/words.js';
import { paragraphs } from '../prose/words.js';
import type { State } from '../rules/state.js';
import { join, offering, refuse, say, tell, type Context, type Reply } from '../verbs/context.js';
import { RESTART } from '../verbs/meta.js';
import { bind } from './bind.js';
import { carryOut } from './carry-out.js';
import { chain, check } from './check.js';
import { guessesAt } from './guess.js';
import { again, lexiconOf, planFor, type Plan, type Step } from './lexicon.js';
import { mendedOf, plainOf, quote } from './plain.js';
import { answerRemarks, verdictOn } from './remarks.js';

/** Whether the player must have a chance to act on a warning before `next` is done. */
function isWarned(before: State, after: State, next: Step): boolean {
  if (after.turns <= before.turns || !acts(next)) return false;
  if (after.fight) return after.fight.tell !== 'open' && next.readings[0]?.verb.name !== 'flee';
  return after.world.story.hazard !== undefined && after.cold === after.setup.tuning.maxCold;
}

/** Carries out each step, up to the first that fails or needs attention. */
function perform(context: Context, { steps, spared }: Plan): Reply {
  let reply: Reply = { text: '' };
  for (const [index, step] of steps.entries()) {
    const before = context.state;
    const { last } = context.memory;
    const isAgain = step.readings[0]?.verb === again;
    const done = !isAgain
      ? carryOut(context, step, spared)
      : last
        ? perform(context, planFor(before, last))
        : refuse(say(context, 'nothingToRepeat'));
    const rest = steps.slice(index + 1);
    const [next] = rest;
    const isSpent =
      done.isHarmless && !next && context.state.turns > context.stateAtLine.turns && !done.offers;
    if (!next && !isSpent) return join(reply, done);

    const after = context.state;
    const hasPaused = after.cell !== before.cell && context.memory.journey !== undefined;
    const hasFailed =
      (done.problem && !done.isHarmless) ||
      done.offers?.[0]?.command === RESTART ||
      (after.ending !== before.ending && after.ending);
    if (!hasFailed && !hasPaused && !done.request && !(next && isWarned(before, after, next))) {
      const { text, events, art, artDescription, artKind, hinted, corrected, music, volume } = done;
      const kept = Object.entries({
        events,
        art,
        artDescription,
        artKind,
        hinted,
        corrected,
        music,
        volume,
      }).filter(([, value]) => value);
      reply = join(reply, { text, ...Object.fromEntries(kept) });
      continue;
    }
    const isStopped = !hasFailed && !hasPaused && !done.request;
    const left = rest.map((one) => plainOf(one, undefined, spared));
    // Whatever would get past the obstacle is offered with the rest of the line after it.
    const ways =
      done.offers?.map(({ command }) => command) ??
      (done.request || done.question || after.ending ? [] : [hasPaused ? 'continue' : '']);
    const text = paragraphs(
      isStopped && say(context, 'stopToThink'),
      ways.length > 0 && !done.offers && say(context, 'offerRest'),
      say(context, 'notDone', {
        commands: rest.map((one) => mendedOf(one, one.readings[0])).join('. '),
      }),
    );
    return offering(
      join(join(reply, done), { text }),
      ways.map((way) => (way === RESTART ? way : chain([way, ...left]))),
    );
  }
  return reply;
}

/** Owns up to the remarks that held a verb, and offers a reason that could be the next order. */
function accountFor(context: Context, { asides }: Plan, reply: Reply): Reply {
  const { verbsFor } = lexiconOf(context.state.world);
  const aim = asides.findLast(
    (step) => step.link === 'because' && acts(step) && step.tone === 'firm',
  );
  const passed = asides.filter(
    ({ mood, link, words }) =>
      !link &&
      (mood === 'remark' || mood === 'fragment') &&
      words.some(({ text }) => verbsFor(text).some((verb) => verb.name === text && verb.acts)),
  );
  const noted = join(reply, {
    text: paragraphs(
      ...passed.map(({ words }) => say(context, 'passedOver', { words: quote(words) })),
    ),
  });
  if (reply.question && !reply.offers)
    return offering(
      noted,
      guessesAt(
        context,
        asides.flatMap(({ words }) => words),
      ).flatMap(({ command, hasVerb }) => (hasVerb ? command : [])),
    );
  if (!aim || reply.offers || reply.problem || context.state.ending) return noted;
  const { command, trouble } = bind(context, aim);
  return trouble ? noted : offering(noted, [plainOf(aim, command)]);
}

/** The plan for a line, which may be a "yes" to an offer, or the noun that was asked for. */
function planOf({ state, memory }: Context, line: string): Plan {
  const [offer] = memory.confirm?.split('\n') ?? [];
  const agreed =
    offer &&
    line.replace(/^\s*(yes|y|yeah|yep|yup)\b[\s,.]*(and then|and|then)\b/i, () => `${offer}, then`);
  const plan = planFor(state, agreed || line);
  if (
    offer &&
    plan.steps[0]?.readings[0]?.verb.name === 'yes' &&
    !plan.asides.some(({ mood }) => mood !== 'remark') &&
    !plan.steps.some(({ readings }) => readings[0]?.verb.name === 'no')
  )
    return planFor(state, offer);
  if (!memory.question) return plan;
  const { byWord } = lexiconOf(state.world);
  const isNoun = wordsOf(line).every((word) => byWord.has(word) || smallWords.has(word));
  const answered = planFor(
    state,
    memory.question.replace('_', () => line),
  );
  const [reading] = answered.steps[0]?.readings ?? [];
  const isAnswer =
    reading &&
    !answered.doubts.length &&
    reading.phrases.length + reading.text.length > Number(/ to /.test(memory.question));
  return isAnswer &&
    (isNoun || !plan.steps.some(({ readings }) => readings.length)) &&
    !/^\s*i\s*$/i.test(line)
    ? answered
    : plan;
}

function respond(context: Context, line: string): Reply {
  const text = line.trim() === '?' ? 'help' : line;
  if (!wordsOf(text).length) return { ...tell(context, 'blank'), problem: 'incomplete' };
  const plan = planOf(context, text);
  const { steps, asides } = plan;
  const [only, another] = steps;
  const verdict = only && !another && verdictOn(context, only);
  const refusal = verdict || check(context, plan);
  if (refusal) return refusal;
  const reply = perform(context, plan);
  return reply.text
    ? accountFor(context, plan, reply)
    : answerRemarks(context, [...asides, ...steps]);
}

export function obey(context: Context, line: string): Reply {
  const reply = respond(context, line);
  const [first, second] = reply.offers ?? [];
  // Nothing is done by a "yes" that the player was not told of.
  const isTold =
    !first ||
    first.command === RESTART ||
    [first.command, 'yes'].some((words) => reply.text.includes(`"${words}"`)) ||
    (second && reply.question);
  return isTold ? reply : join(reply, tell(context, 'offerNext', { command: first.command }));
}
