import { stemOf } from './grammar.js';
import { isKnownWord } from './spelling.js';
import type { Lexicon } from './types.js';

/** Short or padded ways of writing, and the plain words for them. */
const shorthand: readonly (readonly [RegExp, string])[] = [
  [/\bu(?= \w)| u$/g, ' you'],
  [/\br\b/g, 'are'],
  [/\bexcuse me\b/, 'hello ,'],
  [/\bidk\b/g, 'dont know'],
  [/\b(pls|plz)\b/g, 'please'],
  [/\b(thx|ty)\b/g, 'thanks'],
  [/\bw[aou]t(?=s?\b)/g, 'what'],
  [/\b(i|you) no (?=its|the|wh?e|how|what)/g, '$1 know '],
  [/\b(wh?er|(?<=^|know )were(?=s| (is|do|can|a|the) ))(?=s?\b)/g, 'where'],
  [/\bcont\b/g, 'continue'],
  [/\b2(?= the )/g, 'to'],
  [/\bb4(?= (the|it?) )/g, 'before'],
  [/\bw(?= (the|my) )/g, 'with'],
  [/^n(?= (the|a) )/, 'and'],
  [/\b(go(?=to\b)|run(?=away))/g, '$1 '],
  [/\b((in|at) )?(which|what) place/g, 'where'],
  [/\babt\b/g, 'about'],
  [/\bnxt\b/g, 'next'],
  [/\b(another|one more) time\b/, 'again'],
  [/\w+ and i are\b/, 'im'],
  [
    /\b(?!and|walk|head|move|run|step)([a-z]{3,}|it|on|up) n (?=(?!to |and |pl)[a-z]{2})/g,
    '$1 and ',
  ],
  [/\bback when\b/, 'back later when'],
  [/\btill?\b/g, 'until'],
  [
    /\b(((do you|dont) )?mind if|of course|both(?= the)|(?<=, )where(?= im going to)|dont stop (?=keep))\b ?/g,
    '',
  ],
  [/^(wait|hang on|right|shoot) (, |no |(?=do(?!wn)|did|wh(?!il)))(?=\w+ )/, ''],
  [/\bnext stop (,|is)/, 'go to'],
  [/\btime (we|i) (went|headed)/, 'time to go'],
  [/\bgimme\b/g, 'give me'],
  [
    /\b(?:i )?(lemme|let me|let us|wanna|gonna|gotta|(?<!do i )(have|got|ought) to|go ahead and|come and|off we(?= go)|(?<=^|its |, )time to)\b/g,
    'lets',
  ],
  [/\bgo (and\b|back and(?= (get|fetch|grab) (?!it)))/g, 'go'],
  [/\bdo not\b/g, 'dont'],
  [/\b(\d+)([a-z])/g, '$1 $2'],
  [/\bx(?=\d)/g, ''],
];

const soundOf = (word: string): string =>
  word
    .replace(/c/g, 'k')
    .replace('wh', 'w')
    .replace(/([^aeiou])\1+|(.)\2+$/g, '$1$2');

/** The word that was cut short or spelled as it sounds, as in "movin", "blk" and "blok". That is no typo to ask about. */
function inFull(word: string, lexicon: Lexicon): string {
  const isWord = (one: string): boolean => isKnownWord(one, lexicon) || lexicon.dictionary.has(one);
  if (isWord(word)) return word;
  const long = `${word}g`;
  if (word.endsWith('in') && (isWord(long) || stemOf(long, lexicon) !== long)) return long;
  if (!/^[^aeiouy\d]{2,4}$|v$/.test(word))
    return (
      lexicon.verbWords.find(
        (verb) => soundOf(verb) === soundOf(word) && !lexicon.phrases.get(verb)?.isWeighty,
      ) ?? word
    );
  const withVowels = new RegExp(`^${word.split('').join('[aeiouc]*')}e?$`);
  return (
    lexicon.verbWords.find((verb) => withVowels.test(verb) && !lexicon.phrases.get(verb)?.isIdle) ??
    word
  );
}

export const spelledOut = (text: string, lexicon: Lexicon): string =>
  shorthand
    .reduce((plainer, [short, long]) => plainer.replace(short, long), text)
    .replace(/\w+/g, (word) => inFull(word, lexicon));
