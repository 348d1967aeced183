import { CLIPPED, TYPO, type Sense } from './types.js';

/** The rows of keys, and then the zigzags between one row and the next. */
const KEYBOARD = 'qwertyuiop asdfghjkl zxcvbnm qawsedrftgyhujikolp azsxdcfvgbhnjmk';
const LONGEST_WORD = 24;
const MOST_SENSES = 8;

const areNeighbours = (a = ' ', b = ' '): boolean =>
  KEYBOARD.includes(a + b) || KEYBOARD.includes(b + a);

/** Whether one letter was added, dropped or changed, or two were swapped. */
function isSlip(typed: string, meant: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const restMatches = (skipTyped: number, skipMeant: number): boolean =>
    typed.slice(at + skipTyped) === meant.slice(at + skipMeant);
  if (typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && restMatches(2, 2)) return true;
  // A changed letter is a slip of the finger, or one vowel for another. Otherwise it is another word.
  if (restMatches(1, 1) && typed.length === meant.length) {
    const areVowels = typed.length > 4 && /^[aeiouy]{2}$/.test(`${typed[at]}${meant[at]}`);
    return areVowels || areNeighbours(typed[at], meant[at]);
  }
  // So is a short word with another beginning, as "wax" is beside "ax".
  if (at === 0 && Math.min(typed.length, meant.length) < 5) return false;
  return typed.length > 2 && meant.length > 2 && (restMatches(0, 1) || restMatches(1, 0));
}

/** A word as it sounds, so that "blok" and "dodgeee" are "block" and "dodge". */
const soundOf = (word: string): string =>
  word
    .replace(/ck?/g, 'k')
    .replace(/(.)\1\1+/g, '$1')
    .replace(/(.)\1$/, '$1')
    .replace(/([kv])e$/, '$1');

/** The consonants of a word, which a hurried typist keeps and a speller by ear gets right. */
const skeletonOf = (word: string): string =>
  word
    .replace(/que|ck?/g, 'k')
    .replace(/\B[aeiouy]/g, '')
    .replace(/(.)\1+/g, '$1');

/** How a child might hear a word, so that "roap", "tork" and "cheez" are "rope", "talk" and "cheese". */
// prettier-ignore
const EAR: readonly (readonly [RegExp, string])[] = [
  [/ck|c(?![eih])|qu?/g, 'k'], [/z|c(?=[ei])/g, 's'], [/ph|th/g, 'f'], [/dg|g(?=e)/g, 'j'], [/gh|(?<=s)w(?=[aeiou])|(?<=w)h|^k(?=n)|^w(?=r)/g, ''],
  [/alk|awk/g, 'ork'], [/o[auw]/g, 'o'], [/e[aei]|ie/g, 'e'], [/a[iy]/g, 'a'], [/oo/g, 'u'], [/y/g, 'i'], [/[iu]r/g, 'er'],
  [/x/g, 'ks'], [/ui/g, 'i'], [/(?<=\w{3})er/g, 'a'], [/(?<=\w{4})[aeio]n$/, 'n'], [/\Be$/, ''], [/(.)\1+/g, '$1'],
];
const byEar = (word: string): string =>
  EAR.reduce((sound, [letters, as]) => sound.replace(letters, as), word);

const withOneLess = (word: string): string[] =>
  Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));

function slipBetween(typed: string, meant: string): number | undefined {
  const isSameSkeleton = skeletonOf(typed) === skeletonOf(meant);
  const lacksVowel =
    typed.length > 3 &&
    withOneLess(meant).includes(typed) &&
    typed.replace(/[aeiou]/g, '') === meant.replace(/[aeiou]/g, '');
  if (
    soundOf(typed) === soundOf(meant) ||
    lacksVowel ||
    (isSameSkeleton && /^([^aeiouy])(?!\1)[^aeiouy]+$/.test(typed))
  )
    return CLIPPED;
  if (typed.length > 3 && byEar(typed) === byEar(meant)) return TYPO;
  // Letters that are only out of order leave the least doubt.
  if (isSlip(typed, meant))
    return [...typed].sort().join() === [...meant].sort().join() ? TYPO : TYPO + 1;
  const isAlike = isSameSkeleton && meant.length > 4 && Math.abs(typed.length - meant.length) < 3;
  const isCutShort = meant.startsWith(typed) && meant.length > 5;
  return typed.length > 3 && (isAlike || isCutShort) ? TYPO + 2 : undefined;
}

/** Gives the words among `known` that an unknown one may be a slip for, the nearest first. */
export function createSpeller(known: Iterable<string>): (typed: string) => Sense[] {
  const keysOf = (word: string): string[] => [
    word,
    skeletonOf(word),
    byEar(word),
    word.slice(0, 4),
    ...withOneLess(word),
  ];
  // Two words that are a slip apart share a key, so no word is compared with all the others.
  const index = new Map<string, string[]>();
  for (const word of known) {
    for (const key of keysOf(word)) {
      const words = index.get(key);
      if (words) words.push(word);
      else index.set(key, [word]);
    }
  }
  return (typed) => {
    if (typed.length < 2 || typed.length > LONGEST_WORD) return [];
    const near = new Set(keysOf(typed).flatMap((key) => index.get(key) ?? []));
    return [...near]
      .flatMap((word) => {
        const slip = word.length > 1 ? slipBetween(typed, word) : undefined;
        return slip === undefined ? [] : { word, slip };
      })
      .sort((a, b) => a.slip - b.slip)
      .slice(0, MOST_SENSES);
  };
}
