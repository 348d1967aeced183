/**
 * A line of grammar is words and slots, such as `(give|hand) [thing] to [to:person]`.
 *
 * - `(a|b c)` is a choice. `?` and `*` are as in a regular expression.
 * - `[kind]` is a noun of that kind, `[kind...]` a list of them, and `[role:kind]` gives it a role.
 * - `[=kind]` must be named, where any other may be a pronoun.
 * - `[route]` is a walk, `[times]` how often, and `[text]` the rest of the clause.
 * - Articles, adjectives and adverbs may come before any part but the verb, so no line names them.
 */
import { listSlot } from './lists.js';
import type { Matcher, Progress } from './match.js';
import { routeSlot, timesSlot } from './routes.js';
import { nounSlot, textSlot } from './slots.js';
import { CLIPPED, EXACT, type Names, type Noun, type Role } from './types.js';

export interface Pattern<N extends Noun> {
  readonly match: Matcher<N>;
  /** The words that it can begin with, and `NOUN` or `ROUTE` if it can begin with such a slot. */
  readonly firsts: readonly string[];
  readonly isOptional: boolean;
}

export const NOUN = '[noun]';
export const ROUTE = '[route]';
const TEXT = '[text]';
const MOST_REPEATS = 5;

function anyWord<N extends Noun>(choices: ReadonlySet<string>): Pattern<N> {
  return {
    firsts: [...choices],
    isOptional: false,
    match(input, from) {
      const found: Progress<N>[] = [];
      // With an article before it, as in "a good dodge", a verb is a noun.
      const isFirst = !from.heard.length && !from.phrases.length && !from.route.length;
      for (const at of isFirst ? [from.at] : input.past(from.at)) {
        const { senses = [], past = '' } = input.words[at] ?? {};
        const sense =
          senses.find(({ word }) => choices.has(word)) ??
          (input.isPast && choices.has(past) ? { word: past, slip: EXACT } : undefined);
        if (!sense) continue;
        found.push({
          ...from,
          at: at + 1,
          heard: [...from.heard, sense.word],
          slip: from.slip + sense.slip,
          isVerbMended: from.isVerbMended || (sense.slip > CLIPPED && isFirst),
        });
      }
      return found;
    },
  };
}

/** A pattern that is not tried where the next words could not begin it. */
function guarded<N extends Noun>(pattern: Pattern<N>): Pattern<N> {
  const firsts = new Set(pattern.firsts);
  if (pattern.isOptional || [NOUN, ROUTE, TEXT].some((slot) => firsts.has(slot))) return pattern;
  return {
    ...pattern,
    match: (input, from) =>
      input.ahead(from.at).some((word) => firsts.has(word)) ? pattern.match(input, from) : [],
  };
}

function sequence<N extends Noun>(parts: readonly Pattern<N>[]): Pattern<N> {
  const needed = parts.findIndex(({ isOptional }) => !isOptional);
  const leading = needed < 0 ? parts : parts.slice(0, needed + 1);
  return {
    firsts: leading.flatMap(({ firsts }) => firsts),
    isOptional: needed < 0,
    match(input, from) {
      let all = [from];
      for (const { match } of parts) {
        const next: Progress<N>[] = [];
        for (const one of all) next.push(...match(input, one));
        if (!next.length) return next;
        all = next;
      }
      return all;
    },
  };
}

const choice = <N extends Noun>(options: readonly Pattern<N>[]): Pattern<N> => ({
  firsts: options.flatMap(({ firsts }) => firsts),
  isOptional: options.some(({ isOptional }) => isOptional),
  match: (input, from) => options.flatMap(({ match }) => match(input, from)),
});

const repeated = <N extends Noun>({ firsts, match }: Pattern<N>, most: number): Pattern<N> => ({
  firsts,
  isOptional: true,
  match(input, from) {
    const found = [from];
    let last = [from];
    for (let times = 0; times < most && last.length; times++) {
      // One way to reach each word is enough to go on from.
      const sources = times
        ? new Map(last.toReversed().map((one) => [one.at, one])).values()
        : last;
      last = [...sources].flatMap((one) => match(input, one));
      found.unshift(...last);
    }
    return found;
  },
});

function slot<N extends Noun>(name: string, names: Names<N>): Pattern<N> {
  if (name === 'route') return { match: routeSlot, firsts: [ROUTE], isOptional: false };
  if (name === 'times') return { match: timesSlot, firsts: [ROUTE], isOptional: false };
  if (name === 'text') return { match: textSlot(names), firsts: [TEXT], isOptional: false };
  const [, role = 'object', isNamed, kind = '', isList] =
    /^(?:(\w+):)?(=)?([\w-]+)(\.\.\.)?$/.exec(name) ?? [];
  const any = (isList ? listSlot : nounSlot)(names, role as Role, kind);
  const match: Matcher<N> = isNamed
    ? (input, from) => any(input, from).filter(({ phrases }) => phrases.at(-1)?.nouns.length)
    : any;
  return { match, firsts: [NOUN], isOptional: false };
}

const PARTS = /\[[^\]]+\]|[()?*|]|[^\s()[\]?*|]+/g;

/** The words that a line names. */
export const literalsOf = (line: string): string[] =>
  line.replace(/\[[^\]]+\]/g, ' ').match(/[^\s()?*|]+/g) ?? [];

export function compile<N extends Noun>(line: string, names: Names<N>): Pattern<N> {
  const parts = line.match(PARTS) ?? [];
  let at = 0;

  /** Options parted by `|`, up to the closing bracket. Those of one word are looked up together. */
  function group(): Pattern<N> {
    const options: Pattern<N>[] = [];
    const words = new Set<string>();
    do {
      const isWord = /^[^([]/.test(parts[at] ?? '') && ['|', ')'].includes(parts[at + 1] ?? ')');
      if (isWord) words.add(parts[at++] ?? '');
      else options.push(guarded(run()));
    } while (parts[at++] === '|');
    const [only, ...others] = words.size ? [anyWord<N>(words), ...options] : options;
    return only && !others.length ? only : guarded(choice(only ? [only, ...others] : []));
  }

  function run(): Pattern<N> {
    const items: Pattern<N>[] = [];
    for (let part = parts[at]; part && part !== '|' && part !== ')'; part = parts[at]) {
      at++;
      let item =
        part === '('
          ? group()
          : part[0] === '['
            ? slot(part.slice(1, -1), names)
            : anyWord<N>(new Set([part]));
      if (parts[at] === '?' || parts[at] === '*')
        item = repeated(item, parts[at++] === '?' ? 1 : MOST_REPEATS);
      items.push(item);
    }
    return sequence(items);
  }

  return group();
}
