import type { AdventureDirection } from '../types.js';
import type { StoryAnswer, StoryDetail } from './word-types.js';

/** ASCII art. */
export interface StoryPicture {
  /** At most 7 rows of 34 characters. */
  readonly rows: readonly string[];
  /** One line that stands in for it. */
  readonly description: string;
}

/** Somewhere to stand. On a dealt map, its prose should name no direction and no neighbour. */
export interface StoryPlace {
  /** Its title, which follows "the", such as "Frozen Lake". */
  readonly name: string;
  /** Its description on a first visit, and on looking. */
  readonly first: string;
  /** A shorter one for later visits. */
  readonly again?: string;
  /** Up to three letters for the map, if not the first of its id. */
  readonly tag?: string;
  /** Words for it, besides its id and those of its name. */
  readonly words?: readonly string[];
  /** What can be examined here. */
  readonly scenery?: readonly StoryDetail[];
  /** What the player hears on listening. */
  readonly sound?: string;
  /** Its own answers to commands. */
  readonly answers?: readonly StoryAnswer[];
  /** Its picture. */
  readonly picture?: StoryPicture;
  /** What stops a player who walks off the map from here. */
  readonly edges?: Readonly<Partial<Record<AdventureDirection, string>>>;
  /** It is under a roof, and so out of the hazard. */
  readonly indoors?: boolean;
  /** It is out of the hazard although it is outdoors. */
  readonly warm?: boolean;
  /** Nothing can be seen here without the lamp. */
  readonly dark?: boolean;
  /** It cannot be entered `until` a task or deed is done. One who tries is told `text`. */
  readonly closed?: { readonly until: string; readonly text: string };
  /** How it reads `after` a task or deed. Its `scenery` comes before the place's own. */
  readonly changed?: {
    readonly after: string;
    readonly first: string;
    readonly again?: string;
    readonly scenery?: readonly StoryDetail[];
    readonly picture?: StoryPicture;
  };
  /** A riddle whose answer is this place, which fills `{riddle}` in a clue. */
  readonly riddle?: string;
}
