import * as small from './english/words.js';
import { adverb, reach, type Matcher, type Progress } from './match.js';
import { extend, nounSlot } from './slots.js';
import { tableOf } from './table.js';
import { type Names, type Noun, type Phrase, type Role } from './types.js';

const LONGEST_LIST = 30;

const all = tableOf(small.everything);
const ware = tableOf(small.wares);
const remainder = tableOf(small.remainder);
const article = tableOf(['the', 'my', 'our', 'this', 'that', 'these', 'those']);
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

  /** "All", "all the food", "all my things" and "the rest". An adjective would narrow it, so none is passed over. */
  const everything: Matcher<N> = (input, from) => {
    const { words } = input;
    const phrase = { role, kind, words: [], nouns: [] };
    const starts = reach([adverb, article], words, from.at);
    const kindsAt = (at: number): number[] =>
      reach([article], words, at).flatMap((next) => ware(words, next) ?? []);
    return starts.flatMap((start) => {
      const [at, rest] = [all(words, start), remainder(words, start)];
      if (rest) return extend(from, rest, { ...phrase, isAll: true, isRest: true });
      if (!at)
        return kindsAt(start).map((end) =>
          extend(from, end, { ...phrase, words: ['them'], pronoun: 'them' }),
        );
      return [
        ...[at, ...kindsAt(at)].map((end) => extend(from, end, { ...phrase, isAll: true })),
        ...thing(input, { ...from, at })
          .filter(isNamed)
          .map((one) => mark(one, { isAll: true })),
      ];
    });
  };

  /** The next item. A comma or a verb begins a new clause, unless a thing is named. */
  const next: Matcher<N> = (input, from) => {
    const joints = input.past(from.at).flatMap((at) => separator(input.words, at) ?? []);
    const items = joints.flatMap((at) => {
      // "Take the rope, then fish" ends with an order.
      if (
        input.words[at - 1]?.text === 'then' &&
        input.words[at]?.isVerb &&
        input.words[at].isThing
      )
        return [];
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
