/** What kind of clause some words are, when they are no command. */
import { openingsAt } from './commands.js';
import * as english from './english/clauses.js';
import { adjectives, determiners, compass } from './english/words.js';
import { adverb, reach } from './match.js';
import { holds, tableOf } from './table.js';
import type { Word } from './types.js';

export type Mood =
  'question' | 'denial' | 'avoidance' | 'remark' | 'fragment' | 'filler' | 'doubt' | 'unclear';

export const denial = tableOf(english.denials);
export const avoidance = tableOf(english.avoidances);
export const elsewhen = tableOf(english.elsewhen);
export const reporting = tableOf(english.reportingVerbs);
export const interjection = tableOf(english.interjections);
export const request = tableOf(english.requests, english.leave);
const finite = tableOf(english.auxiliaries, english.stativeVerbs, english.reportingVerbs);
const nounPhrase = tableOf(determiners, adjectives, [
  'you',
  'for',
  'what a',
  'what an',
  'such',
  'so',
  'too',
]);

const PLAYER = ['i', 'we', 'you'];
const ASKED = [...PLAYER, ...english.subjects, 'the', 'a', 'an', 'my', 'your', 'any'];

/** Where the words of a clause begin that are more than exclamation. */
export const afterInterjections = (words: readonly Word[], at: number): number =>
  reach([interjection, adverb], words, at).findLast(
    (place) =>
      place === at || !['here', 'there'].includes(words[place - 1]?.text ?? '') || !words[place],
  ) ?? at;

/** Whether a question begins here, whatever mark it ends with. A request is none. */
export function opensQuestion(words: readonly Word[], at: number): boolean {
  const [first = '', second = ''] = words.slice(at, at + 2).map(({ text }) => text);
  if (request(words, at) !== undefined) return false;
  if (english.questionWords.includes(first)) return !(first === 'what' && /^an?$/.test(second));
  // "Do it" and "have a look" are orders.
  if (first === 'do' || first === 'have') return PLAYER.includes(second);
  if (first === 'is') return !/^(too|very|so|time)$/.test(second);
  return (
    english.auxiliaries.includes(first) &&
    (ASKED.includes(second) || /^(will|does|did|are)$/.test(first))
  );
}

/** Whether some words say how things are or were. `isVerb` tells the words that can begin an order. */
function isStatement(words: readonly Word[], isVerb: (word: Word) => boolean): boolean {
  const [first] = words;
  const isFinite = (at: number): boolean => finite(words, at) !== undefined || !!words[at]?.past;
  if (!first || english.subjects.includes(first.text) || first.past || holds(elsewhen, words))
    return true;
  const verbAt = openingsAt(words, 0).at(-1)?.at ?? 0;
  const verb = words[verbAt];
  if (PLAYER.includes(first.text) || first.text === 'lets') {
    // In "I will yeet the axe" the player means to do something, and in "I am cold" nothing.
    const last = words[verbAt - 1]?.text ?? '';
    const isState =
      (last === 'be' || (/^(am|are)$/.test(words[1]?.text ?? '') && last !== 'to')) &&
      !verb?.text.endsWith('ing');
    return (
      !verb ||
      isState ||
      isFinite(verbAt) ||
      (last !== 'to' &&
        !isVerb(verb) &&
        ((finite(words, verbAt - 1) !== undefined && !/^(will|shall|must|should)$/.test(last)) ||
          words.slice(verbAt).some((_, at) => at < 3 && isFinite(verbAt + at))))
    );
  }
  // A verb comes first in an order, but it is the subject in "digging is hard".
  if (verb && isVerb(verb) && !verb.text.endsWith('ing'))
    return isFinite(verbAt + 1) && !words[verbAt + 1]?.past;
  return words.some((_, at) => isFinite(at));
}

export function moodOf(
  clause: readonly Word[],
  isVerb: (word: Word) => boolean,
  isNoun: (word: Word) => boolean,
): Mood {
  const start = afterInterjections(clause, 0);
  const words = clause.slice(start);
  const [first] = words;
  if (!first) return 'filler';
  if (opensQuestion(words, 0) || (request(words, 0) !== undefined && !holds(denial, words)))
    return 'question';
  const verbAt = openingsAt(words, 0).at(-1)?.at ?? 0;
  const isAll = (end: number | undefined): boolean =>
    end !== undefined &&
    words
      .slice(end)
      .every(({ text }) =>
        /^(yet|now|really|ever|just|quite|do|it|that|please|today|to|want)$/.test(text),
      );
  // "Not yet", "don't" and "later" speak of some other clause.
  if (isAll(elsewhen(words, verbAt)) || (isAll(denial(words, verbAt)) && first.text !== 'nothing'))
    return 'doubt';
  if (avoidance(words, verbAt) !== undefined || avoidance(words, 0) !== undefined)
    return 'avoidance';
  const denied = words.findIndex((_, at) => denial(words, at) !== undefined);
  if (denied >= 0 && (denied <= verbAt || isStatement(words.slice(0, denied + 1), isVerb)))
    return 'denial';
  if (isStatement(words, isVerb)) return 'remark';
  const isExclamation = nounPhrase(words, 0) !== undefined || (isNoun(first) && !isVerb(first));
  return isExclamation && !words.some(({ text }) => compass.has(text)) ? 'fragment' : 'unclear';
}
