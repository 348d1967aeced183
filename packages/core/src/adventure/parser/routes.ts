import * as small from './english/words.js';
import type { Input, Progress } from './match.js';
import { isAt, tableOf } from './table.js';
import { TYPO, type Direction, type Noun } from './types.js';
import { smallWords } from './words.js';

const LONGEST_LEG = 9;
const MOST_LEGS = 30;
const counts = new Map(Object.entries(small.counts));

export const countOf = (text = ''): number | undefined =>
  /^\d+$/.test(text) ? Math.min(Number(text), LONGEST_LEG) : counts.get(text);

const toward = tableOf([
  'to',
  'toward',
  'toward to',
  'by',
  'on',
  'for',
  'in',
  'at',
  'due',
  'in direction',
  'in direction of',
  'in the direction of',
  'in the direction',
]);
const pace = tableOf(small.paces);
const side = tableOf(['side', 'direction', 'way', 'path', 'road', 'exit']);

/** A walk such as "2 north", "west twice", "two steps to the east" or "w w w". */
export function routeSlot<N extends Noun>(input: Input, from: Progress<N>): Progress<N>[] {
  const { words } = input;
  const countAt = (at: number): [count: number, end: number] | undefined => {
    const count = countOf(words[at]?.text);
    const isWhen =
      words[at]?.text === 'once' &&
      smallWords.has(words[at + 1]?.text ?? '') &&
      !/^(and|then|more|again)$/.test(words[at + 1]?.text ?? '');
    if (count === undefined || isWhen) return undefined;
    const end = pace(words, at + 1) ?? at + 1;
    return [count, pace(words, end) ?? end];
  };
  const wayAt = (start: number): { way: Direction; slip: number; end: number }[] =>
    input
      .past(start)
      .flatMap((at) => input.past(toward(words, at) ?? at))
      .flatMap((at) =>
        (words[at]?.senses ?? []).flatMap(({ word, slip }) => {
          const way = small.compass.get(word);
          return way ? { way, slip, end: side(words, at + 1) ?? at + 1 } : [];
        }),
      );

  const leg = (before: Progress<N>, countLeads: boolean): Progress<N>[] => {
    const lead = countLeads ? input.past(before.at).map(countAt).find(Boolean) : undefined;
    return wayAt(lead?.[1] ?? before.at).map(({ way, slip, end }) => {
      const [count = 1, at = end] =
        (countLeads ? lead && [lead[0]] : input.past(end).map(countAt).find(Boolean)) ?? [];
      return {
        ...before,
        at,
        route: [...before.route, ...Array<Direction>(count).fill(way)],
        slip: before.slip + slip,
        isVerbMended: before.isVerbMended || slip >= TYPO,
      };
    });
  };

  // In "2 north 1 west" each count leads its direction, and in "north 2 west 1" it follows.
  return [true, false].flatMap((countLeads) => {
    const found = leg(from, countLeads);
    for (let last = found[0]; last && last.slip < TYPO && found.length < MOST_LEGS;) {
      const [next] = leg(
        words[last.at]?.text === 'and' ? { ...last, at: last.at + 1 } : last,
        countLeads,
      );
      last = next && next.slip < TYPO ? next : undefined;
      if (last) found.push(last);
    }
    return found.slice(-3);
  });
}

/** "Twice" or "three turns", after a command that is no walk. */
export function timesSlot<N extends Noun>(input: Input, from: Progress<N>): Progress<N>[] {
  const { words } = input;
  const at = from.at + Number(isAt(words, from.at, 'for'));
  const times = from.route.length ? undefined : countOf(words[at]?.text);
  if (times && isAt(words, at + 1, 'time', 'times', 'turn', 'turns'))
    return [{ ...from, at: at + 2, times }];
  return times && isAt(words, at, 'twice', 'thrice') ? [{ ...from, at: at + 1, times }] : [];
}
