import type { Lexicon } from './types.js';
import { smallWords } from './words.js';

export const GREETING = /^(hello|hi|hey|hiya|oi|yo)$/;

/** Puts the comma that hurried writers leave out of "hi Ann come here". */
export function withAddressApart(words: string[], { actorWords, personWords }: Lexicon): string[] {
  const [first = '', second = '', third = ''] = words;
  if (first === 'look' && personWords.has(second) && /^(i|ive|here|what)$/.test(third))
    return [second, ',', ...words.slice(2)];
  const end = words.findIndex(
    (word, at) =>
      at > 0 && !actorWords.has(word) && !/^(there|mrs?|mister|little|young)$/.test(word),
  );
  const isAddress =
    GREETING.test(first) ||
    (personWords.has(first) &&
      /^(can|could|please|wh.*|how|do|i|give|tell)$/.test(words[end] ?? ''));
  return isAddress && end > 0 ? [...words.slice(0, end), ',', ...words.slice(end)] : words;
}

/** The words with a comma wherever a new sentence follows a noun, as in "take axe chop ice". */
export function withRunOnsApart(words: readonly string[], lexicon: Lexicon): string[] {
  return words.flatMap((word, at) => {
    const [before = '', , next = ''] = at ? words.slice(at - 1) : [];
    const isSubject =
      /^im?$/.test(word) && !/^(can|could|should|must|need|have|ought|)$/.test(next);
    const verb = !lexicon.nounWords.has(word) && !smallWords.has(word) && lexicon.phrases.get(word);
    const isOrder =
      verb &&
      !verb.isFree &&
      lexicon.actorWords.has(before) &&
      lexicon.nounWords.has(next) &&
      lexicon.phrases.get(words[0] ?? '')?.object !== undefined;
    const isQuestion =
      word === 'where' && lexicon.actorWords.has(before) && !lexicon.personWords.has(before);
    return (isSubject && lexicon.nounWords.has(before)) || isOrder || isQuestion
      ? [',', word]
      : word;
  });
}
