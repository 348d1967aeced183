import { auxiliaries, links } from './english/clauses.js';
import * as small from './english/words.js';
import type { Input, Matcher, Progress } from './match.js';
import { isAt, tableOf } from './table.js';
import { isPunctuation } from './tokens.js';
import {
  EXACT,
  MENTION,
  type Names,
  type Noun,
  type Phrase,
  type Role,
  type Word,
} from './types.js';
import { smallWords } from './words.js';

const LONGEST_PHRASE = 5;
const endOfText = tableOf(links.then, links.but, links.so, links.unless, ['because', 'before']);

export const extend = <N extends Noun>(
  from: Progress<N>,
  at: number,
  phrase: Phrase<N>,
  slip = 0,
): Progress<N> => ({
  ...from,
  at,
  phrases: [...from.phrases, phrase],
  slip: from.slip + slip,
});

/** Whether a word of the prose stands where an adjective would, as "buried" does in "the buried bell". */
function describes(words: readonly Word[], at: number): boolean {
  const { text = '', isKnown, isNoun, isVerb } = words[at] ?? {};
  return (
    !!isKnown &&
    !isNoun &&
    !isVerb &&
    !smallWords.has(text) &&
    isAt(words, at - 1, 'the', 'my', 'your', 'this', 'that')
  );
}

/** One noun, by a run of words that are all its own, or a pronoun. */
export function nounSlot<N extends Noun>(
  { byWord }: Names<N>,
  role: Role,
  kind: string,
): Matcher<N> {
  const fits = (noun: N): boolean => kind === 'noun' || noun.kinds.includes(kind);

  function named({ words }: Input, from: Progress<N>, start: number): Progress<N>[] {
    const found: Progress<N>[] = [];
    for (let at = start; at < start + LONGEST_PHRASE && !isPunctuation(words[at]?.text); at++) {
      const before = words.slice(start, at);
      for (const { word, slip } of words[at]?.senses ?? []) {
        // "Hitting" is a form of the verb, and not of the noun.
        if (slip === EXACT && /ing$/.test(words[at]?.text ?? '') && !word.includes('ing')) continue;
        let slips = slip;
        const nouns = (byWord.get(word) ?? []).filter(
          (noun) =>
            fits(noun) &&
            before.every(({ text, senses }, index) => {
              if (
                noun.modifiers.has(text) ||
                (index > 0 && text === 'of') ||
                describes(words, start + index)
              )
                return true;
              const own = senses.find((sense) => noun.words.has(sense.word));
              slips = Math.max(slips, own?.slip ?? EXACT);
              return own;
            }),
        );
        const typed = [...before.map(({ text }) => text), word];
        if (nouns.length)
          found.push(extend(from, at + 1, { role, kind, words: typed, nouns }, slips));
      }
    }
    return found;
  }

  return (input, from) =>
    input.past(from.at).flatMap((at) => {
      const word = input.words[at];
      if (!word || isPunctuation(word.text)) return [];
      const phrase = { role, kind, words: [word.text], nouns: [] };
      const isPersonal = ['him', 'her', 'you'].includes(word.text);
      if (
        small.pronouns.includes(word.text) &&
        (!isPersonal || ['noun', 'person', 'monster'].includes(kind))
      )
        return extend(from, at + 1, { ...phrase, pronoun: word.text });
      const found = named(input, from, at);
      // The prose may have mentioned it, though it is no noun of the story's.
      const isMention =
        kind === 'noun' &&
        word.isKnown &&
        !smallWords.has(word.text) &&
        !small.compass.has(word.text) &&
        !found.some((one) => one.at === at + 1) &&
        !/^\d+$|^(twice|thrice)$/.test(word.text);
      return isMention ? [...found, extend(from, at + 1, phrase, MENTION)] : found;
    });
}

/** The player's own words, up to the end of the clause. */
export function textSlot<N extends Noun>({ isVerb }: Names<N>): Matcher<N> {
  return ({ words }, from) => {
    const isEnd = (at: number): boolean =>
      isPunctuation(words[at]?.text) ||
      endOfText(words, at) !== undefined ||
      (words[at]?.text === 'and' && isVerb(words[at + 1]?.text ?? ''));
    let at = from.at;
    while (!isEnd(at)) at++;
    const text = words
      .slice(from.at, at)
      .map(({ text, senses, isKnown }) => (isKnown ? text : (senses[0]?.word ?? text)));
    return at > from.at && !auxiliaries.includes(text[0] ?? '') ? [{ ...from, at, text }] : [];
  };
}
