/** Anything that a command can name. */
export interface Noun {
  /** A word that names it and nothing else here. */
  readonly key: string;
  /** Its name in a sentence, such as "the axe". */
  readonly name: string;
  readonly words: readonly string[];
  /** It can be carried, so the parser asks rather than guess between two such. */
  readonly thing?: string;
  /** It can be spoken to. */
  readonly person?: string;
}

/** What the parser needs to know of a verb. */
export interface Verb {
  /**
   * Its phrases, parted by commas. The longest match wins, and the second word of a phrase may come
   * after the noun, as in "pick the axe up".
   */
  readonly phrases: string;
  /** Whether it takes a noun. If not, what follows it is left as words. */
  readonly object?: 'needed' | 'optional' | undefined;
  /** Its object may be a list or "all"; it may pass to a person; or it is a person and a topic. */
  readonly shape?: 'list' | 'gift' | 'speech';
  /** What follows it is the player's own text, with nothing to get wrong. */
  readonly isFree?: true;
  /** A guess at a typo, or at where a command begins, never carries it out unasked. */
  readonly isWeighty?: true;
  /** It never changes anything, so no guess is spent on it. */
  readonly isIdle?: true;
}

/** A pattern of words, and the plainer words that take its place. */
export type Idiom = readonly [pattern: RegExp, meaning: string];

/** The words of a story, which are the same wherever the player stands. */
export interface Lexicon<V extends Verb = Verb> {
  readonly phrases: ReadonlyMap<string, V>;
  /** The verb of a command that starts with none. */
  readonly noVerb: V;
  /** Each is applied in turn, to what the one before has left. */
  readonly idioms: readonly Idiom[];
  /** The words that can begin a command, the likeliest first. */
  readonly verbWords: readonly string[];
  /** Every word of every phrase. */
  readonly phraseWords: ReadonlySet<string>;
  /** The words for what moves about, wherever it is. */
  readonly actorWords: ReadonlySet<string>;
  /** Those of them that are for someone who can be spoken to. */
  readonly personWords: ReadonlySet<string>;
  /** Those that can mean nobody else, as "man" can. */
  readonly nameWords: ReadonlySet<string>;
  readonly placeWords: ReadonlySet<string>;
  /** All of those, and the words for any scenery. */
  readonly nounWords: ReadonlySet<string>;
  /** More words that are known to be no typo. */
  readonly dictionary: ReadonlySet<string>;
}

/** What words can mean here and now. */
export interface Scope<V extends Verb, N extends Noun> {
  /** Where a word fits several, the earlier is the likelier. */
  readonly nouns: readonly N[];
  /** The verb that a sentence comes to here, as "hold up shield" comes to a block in a fight. */
  readonly verbFor: (sentence: Sentence<V>) => V;
  /** What a verb is meant for. These settle a tie, and are what "all" means. */
  readonly suited: (verb: V) => readonly N[];
  /** What a pronoun might stand for, the likeliest first. */
  readonly antecedents: (pronoun: string) => readonly N[];
  /** A noun that is not among `nouns`, but has been mentioned. */
  readonly mentioned: (word: string) => N | undefined;
  /** A command that waits for a noun, with `_` in its place. */
  readonly pending?: string | undefined;
  /** Somebody waits for an answer, which may be any word at all. */
  readonly isAsked: boolean;
}

/** The words of one command, taken apart. */
export interface Sentence<V extends Verb = Verb> {
  readonly verb: V;
  /** The whole of it, in its plain form. */
  readonly text: string;
  /** The verb as it was typed. */
  readonly said: string;
  /** All the words after the verb, less those that only fill. */
  readonly rest: readonly string[];
  /** The words before and after the first preposition that has any before it. */
  readonly object: readonly string[];
  readonly second: readonly string[];
  /** The weightier kind of word in which a typo was mended. */
  readonly mended?: 'verb' | 'noun';
}

/** A sentence whose nouns have been found. In speech, `second` is the topic. */
export interface Command<V extends Verb, N extends Noun> extends Sentence<V> {
  readonly nouns: readonly N[];
  /** What `second` names, or who is addressed. */
  readonly target?: N | undefined;
}

/** Why some words name no one noun. */
export interface Doubt {
  readonly problem: 'unknown-word' | 'incomplete' | 'ambiguous' | 'not-here';
  readonly ask: string;
  /** The command to try again, with `_` for the answer. */
  readonly pending?: string;
  /** The word for what is not here. */
  readonly absent?: string;
}

/** A command with a doubt. Its `nouns` are those of a list that were clear. */
export type Question<V extends Verb, N extends Noun> = Command<V, N> & Doubt;
