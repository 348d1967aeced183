import type { Lexicon } from './types.js';

export const GREETING = /^(hello|hi|hey|hiya|oi|yo)$/;

/** Puts the comma that hurried writers leave out of "hi Ann come here". */
export function withAddressApart(words: string[], { actorWords, personWords }: Lexicon): string[] {
  const [first = ''] = words;
  const end = words.findIndex(
    (word, at) => at > 0 && !actorWords.has(word) && !/^(there|mrs?|little)$/.test(word),
  );
  const isAddress =
    GREETING.test(first) ||
    (personWords.has(first) &&
      /^(can|could|please|wh.*|how|do|i|give|tell)$/.test(words[end] ?? ''));
  return isAddress && end > 0 ? [...words.slice(0, end), ',', ...words.slice(end)] : words;
}

/** The words with a comma wherever a new sentence follows a noun, as in "take rope read sign". */
export const withRunOnsApart = (words: readonly string[], lexicon: Lexicon): string[] =>
  words.flatMap((word, at) => {
    const { nounWords, phrases } = lexicon;
    const next = words[at + 1] ?? '';
    const isSubject = /^(im?|s?hes)$/.test(word) && !/^(can|could|should|)$/.test(next);
    const isOrder =
      phrases.get(words[0] ?? '')?.shape === 'list' &&
      phrases.get(word)?.shape &&
      !nounWords.has(word) &&
      next;
    return (isSubject || isOrder) && nounWords.has(words[at - 1] ?? '') ? [',', word] : word;
  });
