import type * as Parser from '../parser/types.js';
import { hasAny, wordSet } from '../parser/words.js';
import type { State } from '../rules/state.js';
import type { Context, Reply } from './context.js';
import type { Noun } from './nouns.js';

export type Sentence = Parser.Sentence<Verb>;
export type Command = Parser.Command<Verb, Noun>;
export type Handler = (context: Context, command: Command) => Reply;
export type NounHandler = (context: Context, noun: Noun, command: Command) => Reply;

/** A verb that can be typed: its words, and what it does. The first of its phrases is its name. */
export interface Verb extends Parser.Verb {
  /** What it does with no noun. Without this, the parser asks for one. */
  readonly alone?: Handler;
  /** What it does with each noun. Without this, the parser looks for none. */
  readonly on?: NounHandler;
  /** What it is meant for. These settle a tie, and are what "all" means. */
  readonly suited?: (state: State) => readonly Noun[];
  /** Takes over a sentence that began with another verb, as the map does "read the map". */
  readonly claims?: (sentence: Sentence, state: State, memory: Context['memory']) => unknown;
  /** It is about the game and not in it, so it takes no time and still works after the end. */
  readonly isMeta?: boolean;
  /** Beside a real command it is only chatter, and goes unanswered. */
  readonly isChatter?: true;
}

export const nameOf = ({ phrases }: Verb): string => phrases.replace(/,.*/, '');

/** Whether a sentence has one of some verbs, by name, and one of some words in its object. */
export const says = (sentence: Sentence, verbs: string, words?: string): boolean =>
  wordSet(verbs).includes(nameOf(sentence.verb)) && (!words || hasAny(sentence.object, words));
