import type { StoryDetail } from './word-types.js';

/** What a character wants, and what comes of giving it. A trade is made once. */
export interface StoryTrade {
  /** The thing that they want, or `'food'` for anything that can be eaten. */
  readonly wants: string;
  /** Said as they take it. */
  readonly thanks: string;
  /** The thing that they give for it. */
  readonly gives?: string;
  /** The deed that it scores. */
  readonly deed?: string;
  /** Who they are to a player who carries what they want, and has yet to meet them. */
  readonly known?: string;
  /** From then on they follow the player. */
  readonly companion?: {
    /** Their line in the description of a place. */
    readonly atHeel: string;
    /** Said when they are offered more food. */
    readonly sated?: string;
    /** Said as they turn one blow in a fight. */
    readonly rescue?: string;
  };
}

/** A character. */
export interface StoryPerson {
  /** As the story names them in the middle of a sentence, such as "the ferryman" or "Ada". */
  readonly name: string;
  /** What the player is told on examining them. */
  readonly description: string;
  /** Said on first talking to them. */
  readonly greeting: string;
  /** The place where they stand. Without one, the seed deals them a place. */
  readonly at?: string;
  /** They are dealt within two steps of the start, so that the story gets going. */
  readonly nearStart?: boolean;
  /** Words for them, besides their id and those of their name. */
  readonly words?: readonly string[];
  /** The pronouns that may stand for them. By default, any. */
  readonly pronouns?: readonly ('him' | 'her' | 'it' | 'them')[];
  /** Their line in the description of a place, before they are spoken to. */
  readonly stranger?: string;
  /** Their line afterwards. */
  readonly present?: string;
  /** What they wear and hold. */
  readonly scenery?: readonly StoryDetail[];
  /** Said when they have nothing new to tell. */
  readonly idle?: string;
  /** Said when they are asked about something that they know nothing of. */
  readonly shrug?: string;
  /** Said when they are offered something that they do not want. */
  readonly declines?: string;
  /** Said when they are attacked. */
  readonly affronted?: string;
  /** Said when they are hugged or kissed. */
  readonly embraced?: string;
  /** Small talk, under the words for each topic. */
  readonly opinions?: readonly StoryDetail[];
  /** What they want. */
  readonly trade?: StoryTrade;
}

/**
 * Something that a character tells, and the journal keeps. It may point to one thing, person, place
 * or task. `{place}` is filled in with where that is, and `{riddle}` with the riddle of that place.
 */
export interface StoryClue {
  /** Who tells it. */
  readonly by: string;
  /** Their own words. */
  readonly says: string;
  /** The gist, for the journal. */
  readonly note: string;
  /** Words that ask for it. By default, its id. */
  readonly topics?: readonly string[];
  /** The thing that it points to. */
  readonly thing?: string;
  /** The person that it points to. */
  readonly person?: string;
  /** The place that it points to. */
  readonly place?: string;
  /** The task that it points to, at the nearest place for it. */
  readonly task?: string;
  /** It names the place only in a riddle, so the map stays unmarked. */
  readonly veiled?: boolean;
  /** The task or deed after which it is no longer worth telling. */
  readonly until?: string;
  /** The clue that must be told first, in an earlier talk. */
  readonly after?: string;
  /** The deed that is scored for hearing it, on which a task or a place may wait. */
  readonly deed?: string;
  /** It answers the riddle that it comes `after`, and so can be guessed. */
  readonly guess?: {
    /** Said, in place of the clue, to a right guess. */
    readonly right: string;
    /** Said to a wrong one. */
    readonly wrong: string;
    /** Words that are right, besides those for any place that the clue points to. */
    readonly words?: readonly string[];
  };
}
