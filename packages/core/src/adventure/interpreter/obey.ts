/** Carries out a line: read it whole, check it, perform it step by step, and say what was left. */
import { moves } from '../actions/play.js';
import { commandFor } from '../actions/rules.js';
import { acts, says, verbOf } from '../parser/step.js';
import { tokenize, wordsOf } from '../parser/tokens.js';
import { smallWords } from '../parser/words.js';
import { paragraphs } from '../prose/words.js';
import type { State } from '../rules/state.js';
import type { AdventureAction } from '../types.js';
import { act, join, offering, say, tell, type Context, type Reply } from '../verbs/context.js';
import { RESTART } from '../verbs/meta.js';
import { bind } from './bind.js';
import { check } from './check.js';
import { guessesAt, type Guess } from './guess.js';
import { lexiconOf, planFor, type Plan, type Step } from './lexicon.js';
import { perform } from './perform.js';
import { plainOf, quote } from './plain.js';
import { answerRemarks, verdictOn } from './remarks.js';

/** What a line that has been answered may have been after: the reason that it gave, or what it spoke of. */
function afterthoughts(context: Context, { steps, asides }: Plan, reply: Reply): string[] {
  const [only, another] = steps;
  const commandsIn = (words: Step['words'], test: (guess: Guess) => boolean): string[] =>
    guessesAt(context, words).flatMap((guess) =>
      test(guess) && !guess.command.startsWith('examine') ? guess.command : [],
    );
  if (reply.question)
    return commandsIn(
      asides.flatMap(({ words }) => words),
      ({ hasVerb }) => hasVerb,
    );
  if (only && !another && !reply.events) {
    if (verbOf(only)?.isPrelude)
      return commandsIn(
        asides.flatMap(({ mood, words }) => (mood === 'remark' ? words : [])),
        ({ isLikely }) => isLikely,
      ).slice(0, 1);
    if (only.mood === 'question')
      return commandsIn(only.words, ({ hasVerb, isLikely }) => hasVerb && isLikely).slice(0, 1);
    if (verbOf(only)?.isIdle && only.readings[0]?.text.length)
      return commandsIn(only.words, () => true).slice(0, 1);
  }
  const aim = asides.findLast(
    (step) =>
      (step.link === 'because' || step.link === 'before') &&
      acts(step) &&
      step.tone === 'firm' &&
      !says(step, 'need', 'want'),
  );
  const binding = aim && !reply.problem && bind(context, aim);
  return binding && !binding.trouble ? [plainOf(aim, binding.command)] : [];
}

/** Owns up to each remark that could have been an order, so that nothing is dropped in silence. */
function accountFor(context: Context, plan: Plan, reply: Reply): Reply {
  const { verbsFor } = lexiconOf(context.state.world);
  const isNotable = ({ text, isKnown }: Step['words'][number], { mood }: Step): boolean =>
    (!isKnown && mood === 'fragment') ||
    verbsFor(text).some((verb) => verb.name === text && verb.acts);
  const notes = plan.asides
    .filter(
      (step) =>
        !step.link &&
        (step.mood === 'remark' || step.mood === 'fragment') &&
        step.words.some((word) => isNotable(word, step)),
    )
    .map(({ words }) => say(context, 'passedOver', { words: quote(words) }));
  const noted = join(reply, { text: paragraphs(...notes) });
  return (reply.offers ?? context.state.ending)
    ? noted
    : offering(noted, afterthoughts(context, plan, reply));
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

/** The move whose command is just this line. A chip must work, whatever words a story has put in it. */
function moveNamed(state: State, line: string): AdventureAction | undefined {
  const { world, ending } = state;
  const typed = tokenize(line).join(' ');
  const all = ending ? [] : [...world.tasks.all.map(({ move }) => move), ...moves(state)];
  return all.find((move) => tokenize(commandFor(world, move)).join(' ') === typed);
}

function respond(context: Context, line: string): Reply {
  const text = line.trim() === '?' ? 'help' : line;
  if (!wordsOf(text).length) return { ...tell(context, 'blank'), problem: 'incomplete' };
  const plan = planOf(context, text);
  const { steps, asides } = plan;
  const [only, another] = steps;
  const isPlain = only && !another && acts(only) && !asides.length && !plan.doubts.length;
  const move = !isPlain && moveNamed(context.state, text);
  if (move) return act(context, move);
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
