import type * as Parser from '../parser/types.js';
import type { State } from '../rules/state.js';
import type { Context, Reply, Situation } from './context.js';
import type { Noun } from './nouns.js';
import type { Sight } from './scope.js';

export type Phrase = Parser.Phrase<Noun>;
export type Reading = Parser.Reading<Verb, Noun>;

/** A reading whose nouns have been found. */
export interface Command extends Reading {
  /** The verb as it was typed. */
  readonly said: string;
  /** All the words of its clause. */
  readonly words: readonly string[];
  /** Its objects that are here. */
  readonly nouns: readonly Sight[];
  /** All that its objects may be, wherever they are. */
  readonly named: readonly Noun[];
  /** What an earlier clause of the line named. */
  readonly mentions: readonly Noun[];
  /** To whom, or on what. */
  readonly target?: Sight | undefined;
}

export type Handler = (context: Context, command: Command) => Reply;
export type NounHandler = (context: Context, noun: Sight, command: Command) => Reply;

/** A verb that can be typed: its grammar, and what it does. */
export interface Verb extends Parser.Verb {
  /** What it does with each object, which must be here. */
  readonly on?: NounHandler;
  /** What it does with none, or with any if it has no `on`. Without this, an object is asked for. */
  readonly alone?: Handler;
  /** What it is meant for. These settle a tie, and are what "all" means. */
  readonly suited?: (state: State) => readonly { readonly id: string }[];
  /** Whether the command makes sense here. If not, another reading of its words is likelier. */
  readonly fits?: (situation: Situation, command: Command) => unknown;
  /** Whether a word after "with", "at" or "from" is its own business, though it names nothing here. */
  readonly accepts?: (phrase: Phrase) => boolean;
  /** The things that it can be done with. By default, any that is carried. */
  readonly tools?: (state: State) => readonly string[];
  /** Where it is done, when the player sets off to do it. By default, where its nouns are. */
  readonly site?: (state: State) => number | undefined;
  /** To say it is to set off, as it is with "fetch". */
  readonly isErrand?: true;
  /** It never changes anything, so the player may have meant something else. */
  readonly isIdle?: true;
  /** It is about the game and not in it, so it still works after the end. */
  readonly isMeta?: true;
  /** Its plain form, where that is not its name and its nouns. */
  readonly plain?: string;
}

/** A choice of words, for a line of grammar. */
export const anyOf = (...choices: readonly string[]): string => `(${choices.join('|')})`;
