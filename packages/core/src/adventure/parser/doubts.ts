/** Why an order may not be taken at its word, from the rest of its sentence. */
import type { Clause } from './clauses.js';
import { idioms, reportingVerbs } from './english/clauses.js';
import { request } from './moods.js';
import { says, type AnyStep } from './step.js';
import { tableOf } from './table.js';
import type { Noun, Verb, Word } from './types.js';
import { smallWords } from './words.js';

/** Why a line is only offered, and the words that were the trouble. */
export interface Doubt {
  readonly reason: 'unclear' | 'choice' | 'asked' | 'condition' | 'unsure' | 'long';
  readonly words: readonly Word[];
}

type Any = Clause<Verb, Noun>;

const idiom = tableOf(idioms);

const isIdiom = ({ words }: Any): boolean =>
  words.some((_, at) => idiom(words, at) === words.length);

const opensWith = (clause: Any | undefined, words: readonly string[]): boolean =>
  words.includes(clause?.words[0]?.text ?? '');

const hasSubject = (clause: Any): boolean => opensWith(clause, ['i', 'we', 'lets', 'let']);

const isRequest = ({ command, words }: Any): boolean =>
  command?.tone === 'request' || command?.tone === 'leave' || request(words, 0) !== undefined;

const isQuoting = (clause: Any | undefined): boolean =>
  clause !== undefined &&
  !clause.command &&
  clause.link !== 'because' &&
  says(clause, ...reportingVerbs);

/** Whether a denial names nothing but what an order does, as in "take it, no don't take it". */
export function contradicts(denial: AnyStep, order: AnyStep): boolean {
  const named = denial.words.filter(({ text }) => !smallWords.has(text));
  return named.length > 0 && named.every(({ text }) => says(order, text));
}

export function doubtOf(sentence: readonly Any[], index: number): Doubt['reason'] | undefined {
  const clause = sentence[index] as Any;
  const [previous, next] = [sentence[index - 1], sentence[index + 1]];
  // "So" and "but" begin afresh, whatever came before them.
  const fresh = sentence.findLastIndex(
    ({ link }, at) => at <= index && (link === 'so' || link === 'but'),
  );
  const earlier = sentence.slice(Math.max(fresh, 0), index);

  const mark = sentence.find(({ after }, at) => at >= index && after)?.after;
  const isInQuestion =
    sentence.at(-1)?.after === '?' && earlier.some(({ isInverted }) => isInverted);
  if (clause.isInverted || isInQuestion || (mark === '?' && ![...earlier, clause].some(isRequest)))
    return 'asked';
  if (clause.command?.tone === 'hedge' || isIdiom(clause)) return 'unsure';

  // In "don't wake it and run" and "it may wake and attack", the second verb is part of the first clause.
  const isCarried =
    (clause.link === 'and' || clause.link === 'then') &&
    previous?.link !== 'because' &&
    ['denial', 'remark', 'question'].includes(previous?.mood ?? '');
  if (!hasSubject(clause) && (isCarried || earlier.some(isQuoting))) return 'unsure';
  // "Look east, west" walks nowhere, and "dodge and you die" is a warning.
  const isLooking =
    !clause.command?.readings[0]?.heard.length &&
    previous?.command?.readings.every(({ verb, route }) => route.length && !verb.acts);
  const isWarning =
    next?.link === 'and' &&
    ((opensWith(next, ['you']) && !next.command?.readings[0]?.verb.acts) ||
      says(next, 'die', 'death'));
  if ((isLooking && clause.link !== 'then') || isWarning) return 'unsure';
  if (isQuoting(next) && !next?.link) return 'unsure';

  // "I want to attack, but I am scared" has not decided, though "take it, but don't eat it" has.
  const isReserved =
    next?.mood === 'remark' ||
    (next?.mood === 'denial' && opensWith(next, ['i', 'we', 'it', 'its', 'there']));
  return next?.link === 'but' && isReserved ? 'unsure' : undefined;
}
