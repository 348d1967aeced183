/** Makes one plan of the clauses of a line: what is ordered, in what order, and what is in doubt. */
import { readClauses, type Clause } from './clauses.js';
import type { Tone } from './commands.js';
import { doubtOf, isPause, type Doubt } from './doubts.js';
import type { Lexicon } from './lexicon.js';
import { inputOf } from './match.js';
import type { Noun, Reading, Verb, Word } from './types.js';
import { smallWords } from './words.js';

/** A fact that must be so, or with "unless" must not be. */
export interface Condition<V extends Verb, N extends Noun> {
  readonly readings: readonly Reading<V, N>[];
  readonly isUnless: boolean;
  readonly words: readonly Word[];
}

/** A clause, with all that the rest of the line tells about it. */
export interface Step<V extends Verb, N extends Noun> extends Pick<
  Clause<V, N>,
  'mood' | 'link' | 'words'
> {
  /** The ways to read it as a command, if it is one. */
  readonly readings: readonly Reading<V, N>[];
  /** What the nearest earlier clause named, which is what its pronouns may mean. */
  readonly mentions: readonly N[];
  readonly tone: Tone;
  readonly isErrand: boolean;
  readonly condition?: Condition<V, N> | undefined;
}

export interface Plan<V extends Verb, N extends Noun> {
  /** The orders, questions and unclear clauses, in the order in which they are meant. */
  steps: Step<V, N>[];
  /** The remarks, denials and reasons beside them. */
  readonly asides: Step<V, N>[];
  /** What the line says to keep, or to leave alone. */
  readonly spared: N[];
  /** With any of these, nothing is to be done. */
  readonly doubts: Doubt[];
}

type AnyStep = Step<Verb, Noun>;

export const acts = ({ readings }: AnyStep): boolean => readings.some(({ verb }) => verb.acts);
const verbOf = (step: AnyStep | undefined): Verb | undefined => step?.readings[0]?.verb;
const says = ({ words }: AnyStep, ...texts: string[]): boolean =>
  words.some(({ text }) => texts.includes(text));

function sentencesOf<C extends Clause<Verb, Noun>>(clauses: readonly C[]): C[][] {
  const sentences: C[][] = [];
  for (const clause of clauses) {
    if (!sentences.length || /[.!?]/.test(clause.before)) sentences.push([]);
    sentences.at(-1)?.push(clause);
  }
  return sentences;
}

/** What a step is done to, or where it leads. */
const contentOf = ({ readings: [reading] }: AnyStep): string =>
  [
    ...(reading?.route ?? []),
    ...(reading?.phrases ?? []).flatMap(({ role, nouns: [noun] }) =>
      role === 'object' && noun && ['thing', 'place'].some((kind) => noun.kinds.includes(kind))
        ? noun.key
        : [],
    ),
  ].join();

/** Whether two steps are one order in different words, as "I go out and head east" is. */
function isRestated(first: AnyStep, second: AnyStep | undefined): boolean {
  const [a, b] = [first.readings[0], second?.readings[0]];
  if (!second || !a?.verb.family || a.verb.family !== b?.verb.family) return false;
  const isTerse = first.words.length === 1 && second.words.length === 1;
  const isAnother =
    second.link === 'then' || second.link === 'or' || says(second, 'again', 'more', 'another');
  if (
    isTerse ||
    isAnother ||
    a.heard.join() === b.heard.join() ||
    first.condition ||
    second.condition
  )
    return false;
  return !contentOf(first) || !contentOf(second)
    ? !(a.route.length && b.verb.acts)
    : !a.route.length && contentOf(first) === contentOf(second);
}

/** Whether a name with no verb stands where an order would, as in "take the axe, and the rope too". */
const isInChain = (
  step: AnyStep,
  isAfterStep: boolean,
  next: Clause<Verb, Noun> | undefined,
): boolean =>
  next?.link === 'then' ||
  (next?.link === 'and' && next.mood === 'order') ||
  (isAfterStep && (step.link ? step.link !== 'so' : says(step, 'too', 'also', 'well')));

/** Leaves out the steps that only lead up to another, or say it again. */
function withoutEchoes<S extends AnyStep>(all: readonly S[]): S[] {
  const definite = all.filter((step) => !verbOf(step)?.isPrelude);
  const steps: S[] = [];
  for (const step of definite.length ? definite : all) {
    const last = steps.at(-1);
    if (!last || !isRestated(last, step)) steps.push(step);
    else if (!contentOf(last) && (contentOf(step) || !acts(last))) steps.splice(-1, 1, step);
  }
  return steps;
}

/** Reads a line. It changes nothing, and needs nothing of the game but its `modes`. */
export function readPlan<V extends Verb, N extends Noun>(
  lexicon: Lexicon<V, N>,
  line: string,
  modes: readonly string[],
): Plan<V, N> {
  const plan: Plan<V, N> = { steps: [], asides: [], spared: [], doubts: [] };
  const { steps, asides, spared, doubts } = plan;
  const clauses = readClauses({ lexicon, input: inputOf(lexicon.readWords(line)), modes });
  const withdrawn: Step<V, N>[] = [];
  let mentions: readonly N[] = [];
  let takenBack: { order: Step<V, N>; words: readonly Word[] } | undefined;

  function nounsIn({ command, words }: Clause<V, N>): N[] {
    const phrases = command?.readings[0]?.phrases.filter(({ role }) => role !== 'with');
    if (phrases) return phrases.flatMap(({ nouns }) => nouns);
    return words.flatMap(({ text, senses, isKnown }) =>
      smallWords.has(text) || !isKnown
        ? []
        : (senses.map(({ word }) => lexicon.byWord.get(word)).find(Boolean) ?? []),
    );
  }

  /** Only a like order plainly takes the place of one that was taken back. */
  function replaceWith(step: Step<V, N>): void {
    if (!takenBack) return;
    const [old, next] = [verbOf(takenBack.order), verbOf(step)];
    if (old?.name !== next?.name && !modes.length)
      doubts.push({ reason: 'unsure', words: takenBack.words });
    withdrawn.push(...steps.splice(steps.indexOf(takenBack.order), 1));
    takenBack = undefined;
  }

  function addSentence(sentence: readonly Clause<V, N>[]): void {
    const start = steps.length;
    let condition: Condition<V, N> | undefined;
    let postponed: Step<V, N> | undefined;

    for (const [index, clause] of sentence.entries()) {
      const { mood, link, words, command, before, after } = clause;
      const { readings = [], tone = 'firm', isErrand = false } = command ?? {};
      const step: Step<V, N> = { mood, link, words, readings, mentions, tone, isErrand, condition };
      const doubt = (reason: Doubt['reason']): unknown => doubts.push({ reason, words });
      const main = steps.length > start ? steps.at(-1) : undefined;
      const named = nounsIn(clause);
      if (named.length && link !== 'because' && mood !== 'avoidance' && mood !== 'filler')
        mentions = named;
      // "When I find a shovel" is a condition, "after taking it" an order, and ", after I go" may be "afterwards".
      const isEarlier =
        link === 'after' &&
        acts(step) &&
        !(main && before === ',' && words[0]?.text === 'i' && !words.some(({ past }) => past));

      if (link === 'because' && acts(step) && main && verbOf(main)?.isMeans) {
        const tools =
          main.readings[0]?.phrases
            .slice(0, 1)
            .map((phrase) => ({ ...phrase, role: 'with' as const })) ?? [];
        const aims = readings.map((reading) => ({
          ...reading,
          phrases: [...reading.phrases, ...tools],
        }));
        steps.splice(-1, 1, { ...main, readings: aims });
      } else if (link === 'because' || (link === 'before' && !acts(step))) {
        asides.push(step);
      } else if (mood === 'fact') {
        const fact = { readings, words, isUnless: link === 'unless' };
        if (main && (!before || index === sentence.length - 1) && !clause.isFronted)
          steps.splice(-1, 1, { ...main, condition: fact });
        else if (index === sentence.length - 1) doubt('condition');
        else condition = fact;
      } else if (link === 'if' || link === 'unless' || (link === 'after' && !isEarlier)) {
        if (steps.length || sentence.some((other) => other !== clause && other.command))
          doubt('condition');
        (acts(step) ? steps : asides).push(step);
      } else if (mood === 'retraction') {
        const order = takenBack?.order ?? steps.findLast(acts);
        takenBack = order && { order, words };
      } else if (mood === 'order') {
        if (isPause(clause, clauses[clauses.indexOf(clause) + 1])) {
          if (clauses.some((other) => other !== clause && other.command?.readings[0]?.verb.acts))
            doubt('unsure');
          continue;
        }
        const reason = acts(step) && doubtOf(sentence, index);
        if (reason) doubt(reason);
        if (link === 'or' && steps.length) doubt('choice');
        if (verbOf(step)?.spares) spared.push(...named);
        if (acts(step)) replaceWith(step);
        const isFirst =
          link === 'first' ||
          (acts(step) && [words[0], words.at(-1)].some((word) => word?.text === 'first'));
        if (isFirst) steps.unshift(step);
        else if (isEarlier && main && !clause.isFronted) steps.splice(-1, 0, step);
        else if (link === 'before' && (!main || clause.isFronted)) postponed = step;
        else steps.push(step);
      } else if (mood === 'doubt' || mood === 'denial' || mood === 'avoidance') {
        if (mood === 'doubt' || (link === 'or' && main)) doubt('unsure');
        spared.push(...named);
        asides.push(step);
      } else if (mood === 'question' || (after === '?' && mood !== 'filler')) {
        if (link === 'or' && main) doubt('choice');
        steps.push({ ...step, mood: 'question' });
      } else if (
        mood === 'unclear' ||
        (mood === 'fragment' && isInChain(step, steps.length > 0, sentence[index + 1]))
      ) {
        doubt(link === 'or' ? 'choice' : 'unclear');
        steps.push({ ...step, mood: 'unclear' });
      } else if (mood !== 'filler') {
        asides.push(step);
      }
    }
    if (postponed) (steps.slice(start).some(acts) ? steps : asides).push(postponed);
  }

  sentencesOf(clauses).forEach(addSentence);
  if (takenBack) doubts.push({ reason: 'unsure', words: takenBack.words });

  // In "North? No, I'll go east" the player has answered their own question.
  const doubtOn = (step: AnyStep): Doubt | undefined =>
    doubts.find(({ words }) => words === step.words);
  const decided = steps.findLast((step) => acts(step) && !step.link && !doubtOn(step));
  const mused = steps
    .slice(0, decided ? steps.indexOf(decided) : 0)
    .filter((step) => doubtOn(step)?.reason === 'asked');
  const kept = steps.filter((step) => !mused.includes(step));
  const left = doubts.filter(
    ({ words }) => ![...mused, ...withdrawn].some((step) => step.words === words),
  );
  const isAtStake = kept.some((step) => acts(step) || step.mood === 'unclear');
  return { ...plan, steps: withoutEchoes(kept), doubts: isAtStake ? left : [] };
}
