import type { AdventureTaskEvent, AdventureTaskMove } from '../types.js';
import type { StoryDetail } from './word-types.js';

/** A thing that is in sight, but cannot be taken until a task is done beside it. */
export interface StoryStuck {
  /** The task that frees it. */
  readonly by: string;
  /** Its line in the description of the place, or one such line for each place where it may be. */
  readonly lying: string | Readonly<Record<string, string>>;
  /** Said to one who tries to take it. */
  readonly refusal: string;
  /** Said as it comes free. */
  readonly freed: string;
  /** The event of its coming free. By default, `{ type: 'freed', target }` with its id. */
  readonly event?: AdventureTaskEvent;
}

/** A thing that is out of sight until a task is done beside it, which puts it in the backpack. */
export interface StoryHidden {
  /** The task that finds it. */
  readonly by: string;
  /** Said on finding it: after the task's own words or, if the task repeats, in their place. */
  readonly found?: string;
  /** A line in the description of the place that gives it away. */
  readonly sign?: string;
  /** What can be examined of that sign. */
  readonly scenery?: readonly StoryDetail[];
}

/** Something that can be carried. */
export interface StoryThing {
  /** Its name, which follows "the", such as "fishing line". */
  readonly name: string;
  /** What the player is told on examining it. */
  readonly description: string;
  /** The place where it starts, or a list for the seed to choose from. */
  readonly at?: string | readonly string[];
  /** Words for it, besides its id and those of its name. */
  readonly words?: readonly string[];
  /** How it is named when it is missing, where "a" or "an" and its name will not do. */
  readonly needed?: string;
  /** Its line in the description of a place. */
  readonly lying?: string;
  /** Said on picking it up. */
  readonly taken?: string;
  /** Said on eating it, which gives back a heart. Only food has this. */
  readonly eaten?: string;
  /** It is worn, and takes this much off the hazard of each turn. */
  readonly warmth?: number;
  /** It is held ready, and to use it in a fight is to do this. */
  readonly wielded?: 'attack' | 'block';
  /** To throw it or tie it is to use it. */
  readonly thrown?: boolean;
  /** It cannot be taken at first. */
  readonly stuck?: StoryStuck;
  /** It cannot be seen at first. */
  readonly hidden?: StoryHidden;
  /** The deed that is scored for first freeing it or having it. */
  readonly deed?: string;
  /** How it reads `after` a task or deed. */
  readonly changed?: {
    readonly after: string;
    readonly name: string;
    readonly description: string;
  };
  /** It is left out of a hard game. */
  readonly notOnHard?: boolean;
}

/** Something to do, with a verb of its own. */
export interface StoryTask {
  /** What a player would type for it, verb first, such as "chop wood". */
  readonly command: string;
  /** Said on doing it. */
  readonly told: string;
  /** More verbs that ask for it, when their object is one of its nouns. */
  readonly verbs?: readonly string[];
  /** More words for its object. */
  readonly nouns?: readonly string[];
  /** Phrases that ask for it with no object. */
  readonly phrases?: readonly string[];
  /** The places where it can be done, if not everywhere. */
  readonly at?: readonly string[];
  /** The things that must be carried. */
  readonly needs?: readonly string[];
  /** Those of its needs that are gone afterwards. */
  readonly usesUp?: readonly string[];
  /** The things that it puts in the backpack. */
  readonly gives?: readonly string[];
  /** The tasks or deeds that must be done first. */
  readonly after?: readonly string[];
  /** Places `at` which fewer `needs` are enough. */
  readonly shortcut?: { readonly at: readonly string[]; readonly needs: readonly string[] };
  /** The deed that it scores. */
  readonly deed?: string;
  /** It can be done again, whenever the player lacks what it gives. */
  readonly repeats?: boolean;
  /** The hazard builds while it is done. */
  readonly takesTime?: boolean;
  /** It makes a lasting shelter of any place that is not one, as a fire does. */
  readonly shelters?: boolean;
  /** It puts every place on the player's map. */
  readonly revealsMap?: boolean;
  /** Begins the sentence that lists what is missing, such as "To light a fire". */
  readonly aim?: string;
  /** Said where it cannot be done. */
  readonly wrongPlace?: string;
  /** Said before what it comes `after` is done. */
  readonly tooSoon?: string;
  /** Said when it has been done. */
  readonly alreadyDone?: string;
  /** Its move in a save. By default, `{ verb: 'do', target }` with its id. */
  readonly move?: AdventureTaskMove;
  /** Its event. By default, `{ type: 'did', target }` with its id. */
  readonly event?: AdventureTaskEvent;
}
