import { compass, countOf } from './route.js';
import type { Lexicon, Noun } from './types.js';
import { leadIns, smallWords, wordSet } from './words.js';

/** The rows of keys, and then the zigzags between one row and the next. */
const KEYBOARD = 'qwertyuiop asdfghjkl zxcvbnm qawsedrftgyhujikolp azsxdcfvgbhnjmk';
const joiningWords = wordSet(
  'all everything anything except the to about with around back inside down',
);

const areNeighbours = (a = ' ', b = ' '): boolean =>
  KEYBOARD.includes(a + b) || KEYBOARD.includes(b + a);

/** Whether one letter was added, dropped or changed, two were swapped, or the end was left off. */
function isSlip(typed: string, meant: string): boolean {
  if (typed.length < 3 && !/^(go|to)$/.test(meant)) return false;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const restMatches = (skipTyped: number, skipMeant: number): boolean =>
    typed.slice(at + skipTyped) === meant.slice(at + skipMeant);
  if (typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && restMatches(2, 2)) return true;
  // A changed letter is a slip of the finger, or one vowel for another. Otherwise it is another word.
  const mayChange =
    (typed.length > 4 && /^[aeiouy]{2}$/.test(`${typed[at]}${meant[at]}`)) ||
    areNeighbours(typed[at], meant[at]);
  if (mayChange && typed.length === meant.length && restMatches(1, 1)) return true;

  return restMatches(0, 1) || (meant.length > 2 && restMatches(1, 0));
}

/** The consonants of a word, which a speller by ear mostly gets right. */
const skeleton = (word: string): string =>
  word
    .replace(/que|[cs]/g, 'k')
    .replace(/\B[aeiouyhw]/g, '')
    .replace(/(.)\1/g, '$1');

const isSpelledByEar = (typed: string, meant: string): boolean =>
  Math.abs(typed.length - meant.length) < 3 &&
  skeleton(typed).length > 2 &&
  skeleton(typed) === skeleton(meant);

/** Whether a word was cut short, or spelled by ear. */
const isRoughly = (typed: string, meant: string): boolean =>
  typed.length > 3 &&
  (meant.startsWith(typed) || (meant.length > 4 && isSpelledByEar(typed, meant)));

export const isKnownWord = (word: string, lexicon: Lexicon): boolean =>
  smallWords.has(word) ||
  lexicon.phraseWords.has(word) ||
  lexicon.nounWords.has(word) ||
  lexicon.nounWords.has(word.replace(/s$/, '')) ||
  lexicon.nounWords.has(`${word}s`) ||
  countOf(word) !== undefined;

/** The words with their typos mended, or `undefined` if there was nothing to mend. A word that an idiom has already made `plain` is no typo. */
export function respell(
  words: readonly string[],
  lexicon: Lexicon,
  inScope: readonly Noun[],
  plain: readonly string[],
): string[] | undefined {
  // Short words for scenery are too close to everyday ones: "sir" is no slip for "air".
  const nearby = inScope.flatMap((noun) => noun.words).filter((word) => word.length > 3);
  const named = [...lexicon.actorWords, ...lexicon.placeWords];
  const nouns = [...nearby, ...named];
  const later = [...compass.keys(), ...joiningWords, ...nouns];
  const verbAt = words.findIndex((word) => !leadIns.includes(word));

  /** A verb and the next word, if the space between them was missed. */
  function parted(word: string): string[] | undefined {
    const verb = lexicon.verbWords.find(
      (start) => word.startsWith(start) && [...later, 'up'].includes(word.slice(start.length)),
    );
    const parts = verb ? [verb, word.slice(verb.length)] : undefined;
    return parts?.every((part) => part.length > 1) ? parts : undefined;
  }

  /** The noun that was typed as this word and the next, as in "wet stone". */
  function joined(at: number): string | undefined {
    const [word = '', next = ''] = at < 0 ? [] : words.slice(at);
    if (word.length < 3 || next.length < 3) return undefined;
    return nouns.find((noun) => noun === word + next || isSlip(word + next, noun));
  }

  const mended = words.flatMap((word, at) => {
    if (joined(at - 1)) return [];
    const whole = joined(at);
    if (whole) return whole;
    // Where a short command needs its verb, even a real word is likelier to be a slip.
    const needsVerb = at === 0 && words.length < 4;
    if (
      !plain.includes(word) ||
      isKnownWord(word, lexicon) ||
      (!needsVerb && lexicon.dictionary.has(word))
    )
      return word;
    // In a sentence, a short word is far likelier to be meant than to be a slip.
    if (word.length < 4 && words.length > 4 && at !== verbAt) return word;
    const choices = at === verbAt ? [...lexicon.verbWords, ...later] : later;
    return (
      (at === verbAt ? parted(word) : undefined) ??
      choices.find((choice) => isSlip(word, choice)) ??
      (at === words.length - 1 ? nouns : named).find((noun) => isRoughly(word, noun)) ??
      word
    );
  });
  return mended.join() === words.join() ? undefined : mended;
}
