/** The part that a clause plays in the plan for its line. */
import type { Clause } from './clauses.js';
import { pauses, players } from './english/clauses.js';
import { says, verbOf, type AnyStep } from './step.js';
import { isAt } from './table.js';
import type { Noun, Reading, Verb } from './types.js';

export type Part =
  /** An order: in its turn, before all, before the last, or after the rest of its sentence. */
  | ('order' | 'first' | 'earlier' | 'later')
  /** An order that may be meant before the last, or after it. */
  | 'unordered'
  /** What the last order's tool is for. */
  | 'aim'
  | ('conditionOfLast' | 'conditionOfRest' | 'untestable')
  | ('retraction' | 'denial' | 'doubt')
  | ('question' | 'unclear' | 'aside' | 'filler');

type Any = Clause<Verb, Noun>;

interface Setting {
  /** The last step of its sentence so far. */
  readonly main: AnyStep | undefined;
  /** The next clause of its sentence. */
  readonly next: Any | undefined;
  /** The first clause of the next sentence. */
  readonly following: Any | undefined;
  /** The last step of the line so far. */
  readonly last: AnyStep | undefined;
  /** An order has just been taken back. */
  readonly isCorrection: boolean;
}

const acts = (clause: Any | undefined): boolean =>
  !!clause?.command?.readings.some(({ verb }) => verb.acts);

/** Whether a clause is the "wait" of "wait, where am I?" and "wait, go north". */
const isPause = ({ words, command }: Any, next: Any | undefined): boolean =>
  isAt(words, 0, ...pauses) &&
  words.length < 4 &&
  !command?.readings[0]?.phrases.length &&
  next !== undefined &&
  !next.link &&
  next.before !== '.' &&
  !isAt(next.words, 0, ...pauses);

const wordsIn = (reading: Reading | undefined): string[] =>
  reading
    ? [
        ...reading.heard,
        ...reading.phrases.flatMap(({ words }) => words),
        ...reading.route,
        ...reading.text,
      ]
    : [];

/** Whether an order is only the last one said louder, as in "block it block it". "W w" is two. */
function isEmphasis(clause: Any, last: AnyStep | undefined): boolean {
  const [reading] = clause.command?.readings ?? [];
  const said = wordsIn(reading);
  const isRunOn =
    clause.before === '!' ||
    (clause.before === ',' && !!reading?.phrases[0]?.pronoun) ||
    (!clause.before && said.length > 1);
  return (
    isRunOn &&
    !clause.link &&
    !says(clause, 'again', 'more', 'another') &&
    said.join() === wordsIn(last?.readings[0]).join()
  );
}

/** Whether "after" may mean "afterwards", or "before" "beforehand", as a learner uses them. */
function isUnordered({ link, words, before, isFronted }: Any, next: Any | undefined): boolean {
  if (words.some(({ text, past }) => past ?? text.endsWith('ing'))) return false;
  const isBare = !isAt(words, 0, ...players);
  return link === 'after'
    ? (!isFronted || !next) && (isBare || (before === ',' && isAt(words, 0, 'i')))
    : link === 'before' && isBare && !next && (before === ',' || isFronted);
}

function partOfOrder(clause: Any, { main, last, next, following }: Setting): Part {
  const { link, words, isFronted } = clause;
  if (isEmphasis(clause, last)) return 'filler';
  if (main && isUnordered(clause, next)) return 'unordered';
  // A topic may be a strange word, but one beside a known topic may change what is asked.
  const topic = words.slice(words.length - (clause.command?.readings[0]?.text.length ?? 0));
  if (
    acts(clause) &&
    topic.some(({ senses }) => !senses.length) &&
    topic.some(({ isNoun }) => isNoun)
  )
    return 'unclear';
  if (isPause(clause, next ?? following)) return acts(next ?? following) ? 'doubt' : 'filler';
  if (
    link === 'first' ||
    (acts(clause) &&
      (isAt(words, 0, 'first') || isAt(words, words.length - 1, 'first')) &&
      (link === 'but' || !clause.command?.readings[0]?.route.length))
  )
    return 'first';
  // With no clause to follow it, "but after you drop it" hangs on the one before.
  if (link === 'after' && main && (!isFronted || !next)) return 'earlier';
  return link === 'before' && (!main || isFronted) ? 'later' : 'order';
}

/** Whether a name with no verb stands where an order would, as in "take the axe, and the rope too". */
const isInChain = (clause: Any, { next, last, isCorrection }: Setting): boolean =>
  isCorrection ||
  next?.link === 'then' ||
  (next?.link === 'and' && next.mood === 'order') ||
  (!!last && (clause.link ? clause.link !== 'so' : says(clause, 'too', 'also', 'well')));

export function partOf(clause: Any, setting: Setting): Part {
  const { mood, link, before, after, isFronted } = clause;
  const { main, next, last } = setting;
  if (link === 'because') return acts(clause) && verbOf(main)?.isMeans ? 'aim' : 'aside';
  // "Look at it before attacking" orders only the look.
  if (link === 'before' && (!acts(clause) || (main && !isFronted && !verbOf(main)?.acts)))
    return 'aside';
  if (mood === 'fact') {
    if (main && !isFronted && (!before || !next)) return 'conditionOfLast';
    return next ? 'conditionOfRest' : 'untestable';
  }
  // "When I find it" is a condition.
  if (link === 'if' || link === 'unless' || (link === 'after' && !acts(clause)))
    return (last ?? next) ? 'untestable' : 'aside';

  switch (mood) {
    case 'order':
      return partOfOrder(clause, setting);
    case 'denial':
    case 'avoidance':
      return link === 'or' && main ? 'doubt' : 'denial';
    case 'remark':
      return after === '?' ? 'question' : 'aside';
    case 'fragment':
      return after === '?' ? 'question' : isInChain(clause, setting) ? 'unclear' : 'aside';
    case 'unclear':
      return after === '?' ? 'question' : mood;
    default:
      return mood;
  }
}
