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
const LONGEST_LIST = 30;

const all = tableOf(small.everything);
const exception = tableOf(
  small.exceptions,
  small.exceptions.map((words) => `, ${words}`),
);
const separator = tableOf([
  ',',
  'and',
  ', and',
  'plus',
  'as well as',
  'along with',
  'and then',
  'then',
  ', then',
]);
const endOfText = tableOf(links.then, links.but, links.so, links.unless, ['because', 'before']);

const extend = <N extends Noun>(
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

/** Several nouns, or "all", with any exceptions. */
export function listSlot<N extends Noun>(names: Names<N>, role: Role, kind: string): Matcher<N> {
  const noun = nounSlot(names, role, kind);
  const thing = nounSlot(names, role, 'thing');
  const mark = (one: Progress<N>, marks: Partial<Phrase<N>>): Progress<N> => ({
    ...one,
    phrases: one.phrases.map((phrase, index) =>
      index === one.phrases.length - 1 ? { ...phrase, ...marks } : phrase,
    ),
  });
  const isNamed = ({ phrases }: Progress<N>): boolean => !!phrases.at(-1)?.nouns.length;

  const isRepeat = ({ phrases }: Progress<N>): boolean =>
    phrases
      .slice(0, -1)
      .some(
        ({ words, isException }) =>
          words.join() === phrases.at(-1)?.words.join() &&
          isException === phrases.at(-1)?.isException,
      );

  /** "All", "all the food" and "all my things". */
  const everything: Matcher<N> = (input, from) =>
    input.past(from.at).flatMap((start) => {
      const at = all(input.words, start);
      if (at === undefined) return [];
      const ends = [at, ...input.past(at).flatMap((next) => all(input.words, next) ?? [])];
      return [
        ...ends.map((end) => extend(from, end, { role, kind, words: [], nouns: [], isAll: true })),
        ...thing(input, { ...from, at })
          .filter(isNamed)
          .map((one) => mark(one, { isAll: true })),
      ];
    });

  /** The next item. A comma or a verb begins a new clause, unless a thing is named. */
  const next: Matcher<N> = (input, from) => {
    const joints = input.past(from.at).flatMap((at) => separator(input.words, at) ?? []);
    const items = joints.flatMap((at) => {
      const isClause =
        input.words[at - 1]?.text !== 'and' ||
        input.words[at]?.senses.some(({ word }) => names.isVerb(word));
      const slot = isClause ? thing : noun;
      return [
        ...slot(input, { ...from, at }).filter(isNamed),
        ...everything(input, { ...from, at }),
      ];
    });
    const last = from.phrases.at(-1);
    const isThing = last?.nouns.some(({ kinds }) => kinds.includes('thing'));
    // "Axe rope" is two things with no "and", but "fishing line" is one.
    const unjoined = (isThing ? thing(input, from) : []).filter(
      (one) =>
        isNamed(one) && !one.phrases.at(-1)?.nouns.some((other) => last?.nouns.includes(other)),
    );
    const marks = last?.isException && { isException: true as const };
    // In "drop the axe, the sword I will keep" the sword begins a clause of its own.
    const isItem = ({ at }: Progress<N>): boolean =>
      !/^(i|we)$/.test(input.words[at]?.text ?? '') || input.past(at).length > 1;
    return [...items.filter(isItem), ...unjoined].map((one) => (marks ? mark(one, marks) : one));
  };

  const except: Matcher<N> = (input, from) => {
    if (!from.phrases.some(({ isAll }) => isAll)) return [];
    return input.past(from.at).flatMap((start) => {
      const at = exception(input.words, start);
      if (at === undefined) return [];
      return thing(input, { ...from, at }).map((one) => mark(one, { isException: true }));
    });
  };

  return (input, from) => {
    const found: Progress<N>[] = [];
    let last = [...everything(input, from), ...noun(input, from)];
    for (let items = 0; last.length && items < LONGEST_LIST; items++) {
      found.push(...last);
      // One way to reach each word is enough, or a long list would have too many.
      const best = new Map<number, Progress<N>>();
      for (const one of last.flatMap((before) => [
        ...next(input, before),
        ...except(input, before),
      ])) {
        if (one.slip < (best.get(one.at)?.slip ?? Infinity)) best.set(one.at, one);
      }
      last = [...best.values()].filter(
        (next) => !isRepeat(next) && !found.some(({ at }) => at === next.at),
      );
    }
    return found;
  };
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
