import type { Clause } from './clauses.js';
import type { Tone } from './openings.js';
import type { Noun, Reading, Verb, Word } from './types.js';

/** A fact that must be so, or with "unless" must not be. */
export interface Condition<V extends Verb, N extends Noun> {
  readonly readings: readonly Reading<V, N>[];
  readonly isUnless: boolean;
  readonly words: readonly Word[];
}

/** A clause, with all that the rest of the line tells about it. */
export interface Step<V extends Verb, N extends Noun> extends Pick<
  Clause<V, N>,
  'mood' | 'link' | 'words'
> {
  /** The ways to read it as a command, if it is one. */
  readonly readings: readonly Reading<V, N>[];
  /** What earlier clauses named, the nearest first, which is what its pronouns may mean. */
  readonly mentions: readonly N[];
  readonly tone: Tone;
  readonly isErrand: boolean;
  readonly condition?: Condition<V, N> | undefined;
}

export type AnyStep = Step<Verb, Noun>;

export const acts = ({ readings }: AnyStep): boolean => readings.some(({ verb }) => verb.acts);

export const verbOf = <V extends Verb>(step: Step<V, Noun> | undefined): V | undefined =>
  step?.readings[0]?.verb;

export const says = ({ words }: Pick<AnyStep, 'words'>, ...texts: readonly string[]): boolean =>
  words.some(({ text }) => texts.includes(text));
