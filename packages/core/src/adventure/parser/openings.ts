/** The words that lead up to a verb, such as "ok, I think I would like to". */
import * as english from './english/clauses.js';
import { adjectives } from './english/words.js';
import { adverb } from './match.js';
import { tableOf, type Table } from './table.js';
import type { Word } from './types.js';

/** How firmly an order is given. To ask for `leave` is to say "can I". */
export type Tone = 'firm' | 'request' | 'leave' | 'hedge';

export interface Opening {
  /** The place of the verb. */
  readonly at: number;
  readonly tone: Tone;
  readonly isErrand: boolean;
  /** What its last word asks of the verb: to end in "-ing", or not to be a noun, as in "nice dodge". */
  readonly wants?: 'progressive' | 'object' | undefined;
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
      const tone = from.tone === 'hedge' ? from.tone : (marks.tone ?? from.tone);
      found.push({ ...from, at: next, wants, ...marks, tone });
    }
  }
  return found.sort((a, b) => a.at - b.at);
}
