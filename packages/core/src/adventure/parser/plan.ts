/** Makes one plan of the clauses of a line: what is ordered, in what order, and what is in doubt. */
import { MOST_CLAUSES, readClauses, type Clause } from './clauses.js';
import { contradicts, doubtOf, type Doubt } from './doubts.js';
import { withoutEchoes } from './echoes.js';
import type { Lexicon } from './lexicon.js';
import { inputOf } from './match.js';
import { partOf, type Part } from './parts.js';
import { acts, verbOf, type Condition, type Step } from './step.js';
import type { Noun, Verb, Word } from './types.js';
import { smallWords } from './words.js';

export interface Plan<V extends Verb, N extends Noun> {
  /** The orders, questions and unclear clauses, in the order in which they are meant. */
  readonly steps: Step<V, N>[];
  /** The remarks, denials and reasons beside them. */
  readonly asides: Step<V, N>[];
  /** What the line says to keep, or to leave alone. */
  readonly spared: N[];
  /** With any of these, nothing is to be done. */
  readonly doubts: Doubt[];
}

/** A plan in the making. */
interface Draft<V extends Verb, N extends Noun> extends Plan<V, N> {
  mentions: readonly N[];
  /** The order that was last taken back, and the words that did so. */
  takenBack?: { readonly order: Step<V, N>; readonly words: readonly Word[] } | undefined;
}

const MOST_MENTIONS = 20;

function sentencesOf<C extends Clause<Verb, Noun>>(clauses: readonly C[]): C[][] {
  const sentences: C[][] = [];
  for (const clause of clauses) {
    if (!sentences.length || /[.!?]/.test(clause.before)) sentences.push([]);
    sentences.at(-1)?.push(clause);
  }
  return sentences;
}

function nounsIn<V extends Verb, N extends Noun>(
  { byWord }: Lexicon<V, N>,
  { command, words }: Clause<V, N>,
): N[] {
  const phrases = command?.readings[0]?.phrases.filter(({ role }) => role !== 'with');
  if (phrases) return phrases.flatMap(({ nouns }) => nouns);
  const named = words.filter(({ text, isNoun }) => isNoun && !smallWords.has(text));
  return named.flatMap(
    ({ senses }) => senses.map(({ word }) => byWord.get(word)).find(Boolean) ?? [],
  );
}

/** In "use the axe to chop wood" the order is the second verb, and the first gives its tool. */
function withMeans<V extends Verb, N extends Noun>(means: Step<V, N>, aim: Step<V, N>): Step<V, N> {
  const tools =
    means.readings[0]?.phrases
      .slice(0, 1)
      .map((phrase) => ({ ...phrase, role: 'with' as const })) ?? [];
  return {
    ...means,
    readings: aim.readings.map((reading) => ({
      ...reading,
      phrases: [...reading.phrases, ...tools],
    })),
  };
}

/** Takes out an order that has been replaced. Only a like order, or a move in a fight, plainly does that. */
function replace<V extends Verb, N extends Noun>(
  draft: Draft<V, N>,
  step: Step<V, N>,
  isAnyAlike: boolean,
): void {
  const { steps, doubts, takenBack } = draft;
  if (!takenBack) return;
  const { order, words } = takenBack;
  steps.splice(steps.indexOf(order), 1);
  doubts.splice(0, Infinity, ...doubts.filter((doubt) => doubt.words !== order.words));
  if (!isAnyAlike && verbOf(order)?.name !== verbOf(step)?.name)
    doubts.push({ reason: 'unsure', words });
  draft.takenBack = undefined;
}

function addSentence<V extends Verb, N extends Noun>(
  draft: Draft<V, N>,
  sentence: readonly Clause<V, N>[],
  following: Clause<V, N> | undefined,
  named: (clause: Clause<V, N>) => N[],
  isFighting: boolean,
): void {
  const { steps, asides, spared, doubts } = draft;
  const start = steps.length;
  let condition: Condition<V, N> | undefined;
  let postponed: Step<V, N> | undefined;

  for (const [index, clause] of sentence.entries()) {
    const { mood, link, words, command } = clause;
    const { readings = [], tone = 'firm', isErrand = false } = command ?? {};
    const main = steps.length > start ? steps.at(-1) : undefined;
    const next = sentence[index + 1];
    // In "before you eat it, take the cheese" the pronoun comes before its noun.
    const looksAhead = next && !draft.mentions.length && (link === 'before' || link === 'after');
    const step: Step<V, N> = {
      mood,
      link,
      words,
      readings,
      mentions: looksAhead ? named(next) : draft.mentions,
      tone,
      isErrand,
      condition,
    };
    const part = partOf(clause, {
      main,
      next,
      following,
      last: steps.at(-1),
      isCorrection: !!draft.takenBack,
    });
    const nouns = named(clause);
    const doubt = (reason: Doubt['reason']): unknown => doubts.push({ reason, words });
    const fact = { readings, words, isUnless: link === 'unless' };

    const order = (place: () => unknown) => (): void => {
      const reason = acts(step) && doubtOf(sentence, index);
      if (reason) doubt(reason);
      if (verbOf(step)?.spares) spared.push(...nouns);
      if (acts(step)) replace(draft, step, isFighting);
      place();
    };
    const add: Record<Part, () => unknown> = {
      order: order(() => steps.push(...Array<typeof step>(readings[0]?.times ?? 1).fill(step))),
      first: order(() => steps.unshift(step)),
      earlier: order(() => steps.splice(-1, 0, step)),
      later: order(() => (postponed = step)),
      unordered: () => [doubts.push({ reason: 'unsure', words: [] }), steps.push(step)],
      aim: () => main && steps.splice(-1, 1, withMeans(main, step)),
      conditionOfLast: () => main && steps.splice(-1, 1, { ...main, condition: fact }),
      conditionOfRest: () => (condition = fact),
      untestable: () => [
        doubt('condition'),
        (acts(step) && mood === 'order' ? steps : asides).push(step),
      ],
      retraction() {
        const last = draft.takenBack?.order ?? steps.findLast(acts);
        draft.takenBack = last && { order: last, words };
      },
      denial() {
        if (steps.some((one) => acts(one) && contradicts(step, one))) doubt('unsure');
        spared.push(...nouns);
        asides.push(step);
      },
      doubt: () => [doubt('unsure'), asides.push(step)],
      question: () => steps.push({ ...step, mood: 'question' }),
      unclear() {
        if (link !== 'or') doubt('unclear');
        // "Drop the cheese, no, the biscuits" keeps its verb.
        const verb =
          mood === 'fragment' && draft.takenBack?.order.words.find(({ isVerb }) => isVerb);
        replace(draft, step, true);
        steps.push({ ...step, mood: 'unclear', words: verb ? [verb, ...words] : words });
      },
      aside: () => asides.push(step),
      filler: () => undefined,
    };
    if (link === 'or' && steps.length && ['order', 'question', 'unclear'].includes(part))
      doubt('choice');
    add[part]();

    if (!nouns.length || link === 'because' || mood === 'avoidance' || mood === 'filler') continue;
    const isThing = nouns.some(({ kinds }) => kinds.includes('thing'));
    draft.mentions = isThing ? nouns : [...nouns, ...draft.mentions.slice(0, MOST_MENTIONS)];
  }
  // "Before I go, where am I?" only asks.
  if (postponed) (steps.slice(start).some(acts) ? steps : asides).push(postponed);
}

/** Reads a line. It changes nothing, and needs nothing of the game but its `modes`. */
export function readPlan<V extends Verb, N extends Noun>(
  lexicon: Lexicon<V, N>,
  line: string,
  modes: readonly string[],
): Plan<V, N> {
  const clauses = readClauses({ lexicon, input: inputOf(lexicon.readWords(line)), modes });
  const draft: Draft<V, N> = { steps: [], asides: [], spared: [], doubts: [], mentions: [] };
  const { steps, asides, spared, doubts } = draft;
  if (clauses.length > MOST_CLAUSES)
    return { steps, asides, spared, doubts: [{ reason: 'long', words: [] }] };
  const sentences = sentencesOf(clauses);
  for (const [index, sentence] of sentences.entries())
    addSentence(
      draft,
      sentence,
      sentences[index + 1]?.[0],
      (clause) => nounsIn(lexicon, clause),
      modes.includes('fight'),
    );
  if (draft.takenBack) doubts.push({ reason: 'unsure', words: draft.takenBack.words });

  // In "North? I will go east" the player has answered their own question.
  const doubtOn = (step: Step<V, N>): Doubt | undefined =>
    doubts.find(({ words }) => words === step.words);
  const decided = steps.findLastIndex((step) => acts(step) && !step.link && !doubtOn(step));
  const mused = steps.filter((step, index) => index < decided && doubtOn(step)?.reason === 'asked');
  const kept = withoutEchoes(steps.filter((step) => !mused.includes(step)));
  const isAtStake = kept.some(
    (step) =>
      acts(step) || step.mood === 'unclear' || (step.mood === 'order' && step.link === 'or'),
  );
  const left = doubts.filter(
    ({ words }) => isAtStake && !mused.some((step) => step.words === words),
  );
  return {
    steps: kept,
    asides: [...asides, ...mused.map((step) => ({ ...step, mood: 'remark' as const }))],
    spared,
    doubts: left,
  };
}
