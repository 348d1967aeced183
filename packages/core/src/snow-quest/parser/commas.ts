import type { Lexicon, Verb } from './types.js';
import { smallWords } from './words.js';

export const GREETING = /^(hello|hi|hey|hiya|oi|yo)$/;
const CARRYING = /\b(take|carry|bring) (it|this|(the|my) \w+)( up| over| back)?$/;

/** Puts the comma that hurried writers leave out of "hi Ann come here". */
export function withAddressApart(
  words: string[],
  { actorWords, personWords, nameWords }: Lexicon,
): string[] {
  const [first = ''] = words;
  const end = words.findIndex(
    (word, at) =>
      at > 0 &&
      (!(actorWords.has(word) || /^(there|mrs?|little)$/.test(word)) ||
        (nameWords.has(word) && nameWords.has(words[at - 1] ?? ''))),
  );
  const isAddress =
    GREETING.test(first) ||
    (personWords.has(first) &&
      /^(can|could|please|wh.*|how|do|i|give|tell)$/.test(words[end] ?? ''));
  return isAddress && end > 0 ? [...words.slice(0, end), ',', ...words.slice(end)] : words;
}

/** The words with a comma wherever a new sentence begins with none, as in "take rope read sign". */
export function withRunOnsApart(words: readonly string[], lexicon: Lexicon): string[] {
  const { nounWords, personWords, phrases } = lexicon;
  const verbOf = (word = ''): Verb | false | undefined =>
    !smallWords.has(word) && !word.startsWith('wh') && phrases.get(word);
  const opener = verbOf(words[0]);
  const isOrder = opener && !opener.isFree && opener.shape !== 'speech';
  return words.flatMap((word, at) => {
    const before = words[at - 1] ?? '';
    const next = words[at + 1] ?? '';
    const isSubject = /^(im?|s?hes)$/.test(word) && !/^(can|could|should|)$/.test(next);
    const isVerb = verbOf(word) && !nounWords.has(word);
    // In "see Ann eat it", the verb is Ann's.
    const isNextOrder = isOrder && isVerb && next && !personWords.has(before);
    // "Go to the well to dig" is a walk and then a deed.
    if (word === 'to' && lexicon.placeWords.has(before) && verbOf(next)) return 'and';
    // "Carry it to the well" is a walk too.
    const isCarried = CARRYING.test(words.slice(0, at).join(' '));
    if (word === 'to' && isCarried && lexicon.placeWords.has(words[at + 2] ?? ''))
      return [',', 'go', word];
    const followsNoun = nounWords.has(before) || /^(it|more|going)$/.test(before);
    return (isSubject || isNextOrder) && followsNoun ? [',', word] : word;
  });
}
