/** What kind of clause some words are, when they are no command. */
import * as english from './english/clauses.js';
import { adjectives, compass, determiners } from './english/words.js';
import { adverb, reach } from './match.js';
import { openingsAt } from './openings.js';
import { holds, isAt, tableOf } from './table.js';
import type { Word } from './types.js';

/** A `fragment` has no verb, `filler` no meaning, and a `doubt` speaks of some other clause. */
export type Mood =
  'question' | 'denial' | 'avoidance' | 'remark' | 'fragment' | 'filler' | 'doubt' | 'unclear';

type Words = readonly Word[];

export const denial = tableOf(english.denials);
export const avoidance = tableOf(english.avoidances);
export const elsewhen = tableOf(english.elsewhen);
export const interjection = tableOf(english.interjections);
export const request = tableOf(english.requests, english.leave);
const finite = tableOf(english.auxiliaries, english.stativeVerbs, english.reportingVerbs);
const nounPhrase = tableOf(determiners, adjectives, english.exclamations);

/** Where the words of a clause begin that are more than exclamation. "Now" is more in "now is my chance". */
export const afterInterjections = (words: Words, at: number): number =>
  reach([interjection, adverb], words, at).findLast(
    (place) =>
      place === at ||
      !isAt(words, place - 1, 'here', 'there', 'now') ||
      !isAt(words, place, 'is', 'are', 'was'),
  ) ?? at;

/** Whether a question begins here, whatever mark it ends with. A request is none. */
export function opensQuestion(words: Words, at: number): boolean {
  const isNext = (...texts: readonly string[]): boolean => isAt(words, at + 1, ...texts);
  if (isAt(words, at, ...english.questionWords))
    return !request(words, at) && !(isAt(words, at, 'what') && isNext('a', 'an'));
  if (!isAt(words, at, ...english.auxiliaries) || request(words, at)) return false;
  // "Do it" and "have a look" are orders, and "is too cold" a learner's remark.
  if (isAt(words, at, 'do', 'have')) return isNext(...english.players);
  if (isAt(words, at, 'is')) return !isNext('too', 'very', 'so', 'time');
  return (
    isAt(words, at, 'will', 'does', 'did', 'are') ||
    isNext(...english.players, ...english.subjects, ...determiners)
  );
}

const isFinite = (words: Words, at: number): boolean => !!(finite(words, at) ?? words[at]?.past);

/** In "I will yeet the axe" the player means to do something, and in "I am cold" or "I love it" nothing. */
function isAboutPlayer(words: Words, verbAt: number): boolean {
  const verb = words[verbAt];
  if (!verb || isFinite(words, verbAt)) return true;
  if (isAt(words, verbAt - 1, 'to')) return false;
  if (isAt(words, 1, 'am', 'are') || isAt(words, verbAt - 1, 'be'))
    return !verb.text.endsWith('ing') || !verb.isVerb;
  const isIntent = isAt(words, verbAt - 1, 'will', 'shall', 'must', 'should');
  return (
    !verb.isVerb &&
    ((!isIntent && isFinite(words, verbAt - 1)) ||
      isFinite(words, verbAt + 1) ||
      isFinite(words, verbAt + 2))
  );
}

/** Whether some words say how things are or were. */
function isStatement(words: Words): boolean {
  if (
    isAt(words, 0, ...english.subjects, 'here', 'now') ||
    words[0]?.past ||
    holds(elsewhen, words)
  )
    return true;
  const verbAt = openingsAt(words, 0).at(-1)?.at ?? 0;
  const verb = words[verbAt];
  // "See what happens" is only the hope in which something is done.
  if (
    isAt(words, verbAt, 'see', 'hope') &&
    isAt(words, verbAt + 1, ...english.questionWords, 'if', 'whether', 'it', 'that')
  )
    return true;
  if (isAt(words, 0, ...english.players, 'lets')) return isAboutPlayer(words, verbAt);
  // A verb comes first in an order, but it is the subject in "fishing is hard".
  if (verb?.isVerb && !verb.text.endsWith('ing')) return finite(words, verbAt + 1) !== undefined;
  return words.some((_, at) => isFinite(words, at));
}

export function moodOf(clause: Words): Mood {
  const words = clause.slice(afterInterjections(clause, 0));
  const [first] = words;
  if (!first) return 'filler';
  if (opensQuestion(words, 0) || (request(words, 0) && !holds(denial, words))) return 'question';

  const verbAt = openingsAt(words, 0).at(-1)?.at ?? 0;
  const isAll = (end: number | undefined): boolean =>
    end !== undefined && words.slice(end).every(({ text }) => english.afterDenial.includes(text));
  if (isAll(elsewhen(words, verbAt)) || (isAll(denial(words, verbAt)) && first.text !== 'nothing'))
    return 'doubt';
  if (avoidance(words, verbAt) ?? avoidance(words, 0)) return 'avoidance';
  const denied = words.findIndex((_, at) => denial(words, at));
  if (denied >= 0 && (denied <= verbAt || isStatement(words.slice(0, denied + 1)))) return 'denial';

  const hasWay = words.some(({ text }) => compass.has(text));
  if (isAt(words, 0, ...english.manners) && !hasWay && !words.some(({ isThing }) => isThing))
    return 'fragment';
  // "Trying not to slip" only says how something else is done.
  const isManner = /...ing$/.test(first.text) && (!first.isVerb || denied > 0);
  if (isManner || isStatement(words)) return 'remark';
  const isName = nounPhrase(words, 0) ?? (first.isNoun && !first.isVerb);
  return isName && !hasWay ? 'fragment' : 'unclear';
}
