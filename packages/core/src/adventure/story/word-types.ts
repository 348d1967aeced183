/** Something to examine, or to ask about. */
export interface StoryDetail {
  /** The words for it, in small letters. The first is its name. */
  readonly words: readonly string[];
  /** What the player is told. */
  readonly text: string;
}

/** An answer to some commands, which changes nothing. */
export interface StoryAnswer {
  /** Each is a verb, or a verb and the first word for a noun, such as "ring bell". */
  readonly commands: readonly string[];
  /** What the player is told. */
  readonly text: string;
}

/** A verb that changes nothing. */
export interface StoryAside {
  /** Its words and phrases. The first is its name. */
  readonly verbs: readonly string[];
  /** The answer to the verb alone. Without one, the game asks for an object. */
  readonly text?: string;
  /** The answer when it has an object, which stands in for `{it}`. */
  readonly withObject?: string;
  /** The answer to the verb alone under a roof. */
  readonly indoors?: string;
}
