import type { AdventureDifficulty, AdventureDirection, AdventureTuning } from '../types.js';
import type { StoryHazard, StoryMonster } from './danger-types.js';
import type { StoryClue, StoryPerson } from './people-types.js';
import type { StoryPicture, StoryPlace } from './place-types.js';
import type { StoryTask, StoryThing } from './thing-types.js';
import type { StoryAnswer, StoryAside, StoryDetail } from './word-types.js';

export type * from './danger-types.js';
export type * from './people-types.js';
export type * from './place-types.js';
export type * from './thing-types.js';
export type * from './word-types.js';

/** The map: laid by hand in `rows`, or dealt by the seed at a `width` and a `height`. */
export interface StoryMap {
  /** The ids of places, row by row from the north-west. `null` is a square with no place. */
  readonly rows?: readonly (readonly (string | null)[])[];
  /** The columns of a dealt map, which has one square for each place. */
  readonly width?: number;
  /** The rows of a dealt map. */
  readonly height?: number;
  /** What stops a player who walks off the map. */
  readonly edges?: Readonly<Partial<Record<AdventureDirection, string>>>;
  /** The deed that is scored for visiting every place. */
  readonly deed?: string;
}

/** Something done that scores. */
export interface StoryDeed {
  /** What it scores. */
  readonly points: number;
  /** What was done, to follow "5 points for", such as "catching a fish". */
  readonly text: string;
  /** Said in place of the points. */
  readonly told?: string;
}

/** A win takes the first ending that has no `cause` and whose conditions all hold. */
export interface StoryEnding {
  /** Its name. */
  readonly title: string;
  /** How it all turned out. */
  readonly text: string;
  /** What the player died of, which makes this a loss. */
  readonly cause?: string;
  /** Only once this task or deed is done. */
  readonly after?: string;
  /** Only with every point. */
  readonly fullScore?: boolean;
  /** Only with one heart left. */
  readonly lastHeart?: boolean;
  /** Only if no heart was ever lost. */
  readonly unhurt?: boolean;
}

/** Places that cannot be seen without a light. */
export interface StoryDarkness {
  /** The thing that lights them. */
  readonly lamp: string;
  /** The task that lights the lamp. Without one, it always shines. */
  readonly litBy?: string;
  /** What can be examined in the dark. */
  readonly scenery?: readonly StoryDetail[];
}

/** How the card looks. */
export interface StoryLook {
  /** The glow behind the picture, outdoors. It is slate grey by default. */
  readonly sky?: 'night' | 'dusk' | 'sea' | 'forest' | 'sand';
  /** What falls behind the picture. */
  readonly falling?: 'snow' | 'rain';
}

/** One bar of a waltz in D minor, whose B is flat. */
export interface StoryBar {
  /** Six quavers. `DEFGABC` start notes, `defgabc` the same an octave up, `-` holds one and `.` rests. */
  readonly tune: string;
  /** The root of its chord, from `A` to `G`. */
  readonly chord: string;
  /** The root after a win, when the tune is a third higher. By default, a third above `chord`. */
  readonly victory?: string;
}

/** An adventure, as plain JSON. Its tables are keyed by ids of small letters, digits and hyphens. */
export interface Story {
  /** Where an editor finds the JSON Schema. */
  readonly $schema?: string;
  /** Names the story in saves, so it never changes. */
  readonly id: string;
  /** Its name. */
  readonly title: string;
  /** The first thing that a player reads. */
  readonly opening: string;
  /** What the player must do, in a sentence, for the help and for one who is lost. */
  readonly aim: string;
  /** The task or deed that wins. */
  readonly goal: string;
  /** The place where the player starts. */
  readonly start: string;
  /** Where the places lie. */
  readonly map: StoryMap;
  /** Where the player can stand. */
  readonly places: Readonly<Record<string, StoryPlace>>;
  /** What the player can carry. */
  readonly things?: Readonly<Record<string, StoryThing>>;
  /** Things that the seed deals, in this order, each to a place in plain sight. */
  readonly scattered?: readonly string[];
  /** Whom the player can talk to. */
  readonly people?: Readonly<Record<string, StoryPerson>>;
  /** What they tell, in this order, skipping what the player no longer needs. */
  readonly clues?: Readonly<Record<string, StoryClue>>;
  /** What the player can do, besides walking, carrying, talking and fighting. */
  readonly tasks?: Readonly<Record<string, StoryTask>>;
  /** What scores. */
  readonly deeds?: Readonly<Record<string, StoryDeed>>;
  /** How it can end. */
  readonly endings: Readonly<Record<string, StoryEnding>>;
  /** Something that builds outdoors until it takes a heart. */
  readonly hazard?: StoryHazard;
  /** What lights the places that are `dark`. */
  readonly darkness?: StoryDarkness;
  /** Something to fight. */
  readonly monster?: StoryMonster;
  /** The numbers of the hazard and the monster at each difficulty, where the defaults will not do. */
  readonly tuning?: Readonly<Partial<Record<AdventureDifficulty, Partial<AdventureTuning>>>>;
  /** What can be examined anywhere, unless a place has its own word for it. */
  readonly scenery?: readonly StoryDetail[];
  /** Answers to commands anywhere. A place's own come first. */
  readonly answers?: readonly StoryAnswer[];
  /** Verbs that change nothing, and their answers. */
  readonly asides?: readonly StoryAside[];
  /** Words for what has an inside to look at when it is opened. */
  readonly containers?: readonly string[];
  /** Words that the prose uses only in comparisons, and which are never there. */
  readonly figures?: readonly string[];
  /** Rewordings of the engine's own replies, under the keys of `adventureReplies`. */
  readonly replies?: Readonly<Record<string, string>>;
  /** Rewordings of the card's English, under the keys of `adventureLabels`. */
  readonly labels?: Readonly<Record<string, string>>;
  /** The pictures that belong to no place. */
  readonly pictures?: Readonly<
    Partial<Record<'title' | 'dark' | 'monster' | 'victory' | 'defeat', StoryPicture>>
  >;
  /** How the card looks. */
  readonly look?: StoryLook;
  /** Its theme, which is arranged for each mood. */
  readonly music?: readonly StoryBar[];
  /** The stamp of the rules that were played in a save which bears no stamp. A new story needs none. */
  readonly releasedRules?: string;
}
