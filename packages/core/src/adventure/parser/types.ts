export type Direction = 'north' | 'east' | 'south' | 'west';

/** Anything that a command can name, wherever it is. */
export interface Noun {
  /** The word for it in a plain command. */
  readonly key: string;
  /** The slots that it can fill, such as `thing` for `[thing]`. Any noun fills `[noun]`. */
  readonly kinds: readonly string[];
  readonly words: ReadonlySet<string>;
  /** Words that may come before those, as "dented" does before "kettle". */
  readonly modifiers: ReadonlySet<string>;
}

/** What the parser needs to know of a verb. */
export interface Verb {
  /** How a plain command begins. */
  readonly name: string;
  /** Its grammar, as `grammar.ts` describes. Where several lines fit, the earliest is the likeliest. */
  readonly lines: readonly string[];
  /** Its lines hold only at such a time, and then come before all others. */
  readonly mode?: string;
  /** Any of its lines may go on to say with what, where and what for. */
  readonly takesAdjuncts?: true;
  /** It can change the game, so it is done only when it is plainly ordered. */
  readonly acts?: true;
  /** It is hard to take back, so a typo or a "can I" is only offered. */
  readonly isRisky?: true;
  /** Beside any other command it is only manners, or sets the scene. */
  readonly isPrelude?: true;
  /** What it names is left out of any "all" in the line. */
  readonly spares?: true;
  /** Two of a family running, as in "raise my shield and block", are one order in different words. */
  readonly family?: string;
  /** It gives only the means, so in "use the axe to chop wood" the order is what follows. */
  readonly isMeans?: true;
}

/** How far a word is from what was typed: the same, cut short on purpose, no noun of the story's, or a typo. */
export const EXACT = 0;
export const CLIPPED = 1;
export const MENTION = 2;
export const TYPO = 10;

export interface Sense {
  readonly word: string;
  readonly slip: number;
}

export interface Word {
  /** The word in small letters, or a mark of punctuation. */
  readonly text: string;
  /** What it may stand for in a line of grammar. */
  readonly senses: readonly Sense[];
  /** The verb of which it is a past form. */
  readonly past?: string | undefined;
  readonly isKnown: boolean;
  /** As it was typed, it can begin a command, name something, or name what can be carried. */
  readonly isVerb: boolean;
  readonly isNoun: boolean;
  readonly isThing: boolean;
}

/** The part that a noun plays in a command. */
export type Role = 'object' | 'to' | 'with' | 'at' | 'from' | 'for';

/** The words that fill a slot, and all that they could name in the story. */
export interface Phrase<N extends Noun = Noun> {
  readonly role: Role;
  readonly kind: string;
  readonly words: readonly string[];
  /** Empty for a pronoun, for a bare "all", and for a word that the prose only mentions. */
  readonly nouns: readonly N[];
  readonly pronoun?: string;
  readonly isAll?: true;
  /** With `isAll`, it leaves out what the line has named already. */
  readonly isRest?: true;
  readonly isException?: true;
}

/** One way to read the words of a clause. */
export interface Reading<V extends Verb = Verb, N extends Noun = Noun> {
  readonly verb: V;
  /** The words of the grammar that were matched, such as "pick" and "up". */
  readonly heard: readonly string[];
  readonly phrases: readonly Phrase<N>[];
  readonly route: readonly Direction[];
  /** The words of a `[text]` slot. */
  readonly text: readonly string[];
  /** How often it is to be done, if more than once. */
  readonly times?: number;
  /** The sum of its words' slips. */
  readonly slip: number;
  /** A typo was mended in a verb or a direction, and not only in a noun. */
  readonly isVerbMended: boolean;
}

/** The words of a story and of its verbs, which are the same wherever the player stands. */
export interface Vocabulary<V extends Verb = Verb, N extends Noun = Noun> {
  readonly verbs: readonly V[];
  readonly nouns: readonly N[];
  /** Lines for what a condition can test, under the name of each test. */
  readonly facts: readonly V[];
  /** The words that the story prints, which a player may type back with no typo. */
  readonly prose: ReadonlySet<string>;
}

/** What reading needs to know of a story's words. */
export interface Names<N extends Noun> {
  readonly byWord: ReadonlyMap<string, readonly N[]>;
  /** Whether a word can begin a command. */
  readonly isVerb: (word: string) => boolean;
}
