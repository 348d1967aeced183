import * as english from './english/clauses.js';
import { adjectives, compass, pronouns } from './english/words.js';
import { NOUN, ROUTE } from './grammar.js';
import type { Grammar, Lexicon } from './lexicon.js';
import { adverb, afterword, reach, startAt, type Input } from './match.js';
import { countOf } from './slots.js';
import { tableOf, type Table } from './table.js';
import { TYPO, type Noun, type Reading, type Verb, type Word } from './types.js';
import { isPunctuation, smallWords } from './words.js';

/** How firmly an order is given, by the words that lead up to it. */
export type Tone = 'firm' | 'request' | 'leave' | 'hedge';

/** The words before a verb, which end at `at`. */
interface Opening {
  readonly at: number;
  readonly tone: Tone;
  readonly isErrand: boolean;
  /** What its last word asks of the verb: to end in "-ing", or not to be a noun, as in "nice dodge". */
  readonly wants?: 'progressive' | 'object' | undefined;
}

export interface Command<V extends Verb, N extends Noun> extends Opening {
  readonly end: number;
  /** Those that fit equally well, the likeliest first. */
  readonly readings: readonly Reading<V, N>[];
}

/** A line, as far as it is known before its clauses are. */
export interface Reader<V extends Verb, N extends Noun> {
  readonly lexicon: Lexicon<V, N>;
  readonly input: Input;
  readonly modes: readonly string[];
}

const LONGEST_OPENING = 12;
const praise = english.interjections.filter((word) => adjectives.includes(word));

const openers: readonly (readonly [Table, Partial<Opening>])[] = [
  [tableOf(english.requests), { tone: 'request' }],
  [tableOf(english.leave), { tone: 'leave' }],
  [tableOf(english.hedges), { tone: 'hedge' }],
  [tableOf(english.settingOff), { isErrand: true }],
  [tableOf(english.leadIns), {}],
  [tableOf(english.progressives), { wants: 'progressive' }],
  [adverb, {}],
  [tableOf(praise), { wants: 'object' }],
  [tableOf(english.interjections), {}],
];

/** Each place where the verb of a clause might be, the earliest first. */
export function openingsAt(words: readonly Word[], at: number): Opening[] {
  const found: Opening[] = [{ at, tone: 'firm', isErrand: false }];
  for (const from of found) {
    if (found.length > LONGEST_OPENING) break;
    for (const [table, marks] of openers) {
      const next = table(words, from.at);
      if (next === undefined || found.some((one) => one.at === next)) continue;
      const wants = table === adverb ? from.wants : undefined;
      found.push({
        ...from,
        at: next,
        wants,
        ...marks,
        ...(from.tone === 'hedge' && { tone: 'hedge' }),
      });
    }
  }
  return found.sort((a, b) => a.at - b.at);
}

const isFullStop = (words: readonly Word[], at: number): boolean =>
  isPunctuation(words[at]?.text) || /^(and|then)$/.test(words[at]?.text ?? '');

function linesAt<V extends Verb, N extends Noun>(
  { lexicon, input, modes }: Reader<V, N>,
  grammar: Grammar<V, N>,
  at: number,
): ReturnType<typeof grammar> {
  const { senses = [], past = '' } = input.words[at] ?? {};
  const ahead = input.past(at).flatMap((place) => input.words[place]?.senses ?? []);
  const next = input.words[at + 1]?.senses ?? [];
  const firsts = [
    ...senses.map(({ word }) => word),
    input.isPast ? past : '',
    [...ahead, ...next].some(({ word }) => lexicon.byWord.has(word) || pronouns.includes(word))
      ? NOUN
      : '',
    ahead.some(({ word }) => compass.has(word) || countOf(word) || /^to(ward)?$/.test(word))
      ? ROUTE
      : '',
  ];
  return [...new Set(firsts.flatMap(grammar))]
    .filter(({ verb }) => !verb.mode || modes.includes(verb.mode))
    .sort((a, b) => a.rank - b.rank);
}

/**
 * Reads the command that begins at `from`: the longest that `canEnd` where it does, and of those the
 * one with the fewest slips, and then the fewest words before its verb.
 */
export function readCommand<V extends Verb, N extends Noun>(
  reader: Reader<V, N>,
  from: number,
  canEnd: (at: number, reading: Reading<V, N>) => boolean,
  grammar = reader.lexicon.commands,
): Command<V, N> | undefined {
  const { input, lexicon } = reader;
  const { words } = input;
  const found: (Opening & { end: number; reading: Reading<V, N> })[] = [];
  for (const opening of openingsAt(words, from)) {
    const { at, wants } = opening;
    if (wants === 'progressive' && !/i?ng$|in$/.test(words[at]?.text ?? '')) continue;
    // "I have a biscuit" tells how things are.
    if (words[at]?.text === 'have' && at > from && /^(i|we)$/.test(words[at - 1]?.text ?? ''))
      continue;
    for (const { verb, pattern } of linesAt(reader, grammar, at)) {
      for (const bare of pattern.match(input, startAt(at))) {
        if (bare.at <= at + Number(wants === 'object' && !bare.route.length)) continue;
        for (const progress of verb.takesAdjuncts ? lexicon.adjuncts.match(input, bare) : [bare]) {
          const reading = { ...progress, verb };
          // "I", "no" and "digging" are more often the start of something longer.
          const first = words[at]?.text ?? '';
          const isSubject =
            (smallWords.has(first) && progress.at === at + 1) ||
            (at === from &&
              first.endsWith('ing') &&
              first.length > 5 &&
              !input.isPast &&
              !reading.heard.includes(first));
          const end = reach([adverb, afterword], words, progress.at).findLast((one) =>
            isSubject ? isFullStop(words, one) : canEnd(one, reading),
          );
          if (end !== undefined) found.push({ ...opening, end, reading });
        }
      }
    }
  }
  // A verb that takes any words at all must not swallow another's command.
  const swallows = ({ verb, text, heard }: Reading<V, N>): boolean =>
    text.length > 0 &&
    heard.length < 2 &&
    !verb.acts &&
    found.some(
      ({ reading }) => reading.verb !== verb && !reading.text.length && !reading.isVerbMended,
    );
  const [best, ...others] = found
    .filter(({ reading }) => !swallows(reading))
    .sort((a, b) => b.end - a.end || a.reading.slip - b.reading.slip || a.at - b.at);
  if (!best) return undefined;
  const isEqual = ({ at, end, reading }: typeof best): boolean =>
    at === best.at &&
    end === best.end &&
    reading.slip - best.reading.slip < TYPO / 2 &&
    (!best.reading.verb.mode || !!reading.verb.mode);
  return { ...best, readings: [best, ...others.filter(isEqual)].map(({ reading }) => reading) };
}
