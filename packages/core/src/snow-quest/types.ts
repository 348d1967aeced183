import type {
  AdventureAchievement,
  AdventureCommonEvent,
  AdventureCommonMove,
  AdventureDifficulty,
  AdventureDirection,
  AdventureFight,
  AdventureHere,
  AdventureKnownPlace,
  AdventureMood,
  AdventureNamed,
  AdventureNote,
  AdventureOptions,
  AdventurePosition,
  AdventureRefusal,
  AdventureSetup,
  AdventureTell,
  AdventureTuning,
  AdventureView,
} from '../adventure/types.js';
import type {
  SnowQuestClue,
  SnowQuestDeed,
  SnowQuestEnding,
  SnowQuestPerson,
  SnowQuestPlace,
  SnowQuestThing,
} from './ids.js';

export type * from './ids.js';

/** SnowQuest's ids, which narrow the types of an adventure. */
export interface SnowQuestIds {
  /** The ids of its things. */
  readonly thing: SnowQuestThing;
  /** The ids of its people. */
  readonly person: SnowQuestPerson;
  /** The ids of its places. */
  readonly place: SnowQuestPlace;
  /** The ids of its clues. */
  readonly clue: SnowQuestClue;
  /** The ids of its deeds. */
  readonly deed: SnowQuestDeed;
  /** The ids of its endings. */
  readonly ending: SnowQuestEnding;
}

/** How fast the cold bites, how much food there is, and how strong the monster is. */
export type SnowQuestDifficulty = AdventureDifficulty;

/** The options of a game of SnowQuest. A seed gives the same map at every difficulty. */
export type SnowQuestOptions = AdventureOptions;

/** A way to walk. */
export type SnowQuestDirection = AdventureDirection;

/** What the monster is about to do; `'open'` means that it is off balance. */
export type SnowQuestTell = AdventureTell;

/** The numbers that balance a game. */
export type SnowQuestTuning = AdventureTuning;

/** What the music should be like. */
export type SnowQuestMood = AdventureMood;

/** A cell of the map, from 0 to 4 each way. */
export type SnowQuestPosition = AdventurePosition;

/** The place where the player stands. */
export type SnowQuestHere = AdventureHere<SnowQuestIds>;

/** A place that the player has seen or been told of. */
export type SnowQuestKnownPlace = AdventureKnownPlace;

/** Something that a character said. */
export type SnowQuestNote = AdventureNote<SnowQuestIds>;

/** Something that the player did, and what it scored. */
export type SnowQuestAchievement = AdventureAchievement<SnowQuestIds>;

/** The fight, while it lasts. */
export type SnowQuestFight = AdventureFight;

/** What a player of SnowQuest may see. */
export type SnowQuestView = AdventureView<SnowQuestIds>;

/** A thing or a character, as shown. */
export type SnowQuestNamed<Id> = AdventureNamed<Id>;

/** One move. Looking about is not a move, because it changes nothing. */
export type SnowQuestAction =
  | AdventureCommonMove<SnowQuestIds>
  | { verb: 'light'; target: 'fire' | 'lantern' }
  | { verb: 'chop' | 'fish' | 'dig' | 'sharpen' | 'climb' };

/** Why an action is refused. `'blocked'` is the edge of the map. */
export type SnowQuestRefusal = Exclude<AdventureRefusal, 'too-soon'>;

/** Something that a move made happen. A `cell` is `y * 5 + x`. The interpreter turns these into prose. */
export type SnowQuestEvent =
  | AdventureCommonEvent<SnowQuestIds>
  | { type: 'lit'; target: 'fire' | 'lantern' }
  | { type: 'dug'; found: boolean }
  | { type: 'chopped' | 'fished' | 'thawed' | 'sharpened' | 'climbed' };

/** The placed world. It discloses where everything is. */
export interface SnowQuestSetup extends Omit<AdventureSetup, 'rules'> {
  /** The 25 places, row by row from the north-west. */
  readonly places: readonly SnowQuestPlace[];
  /** Where each thing starts. Those that are made or traded for are left out. */
  readonly things: Readonly<Partial<Record<SnowQuestThing, SnowQuestPlace>>>;
  /** Where each character stands. */
  readonly people: Readonly<Record<SnowQuestPerson, SnowQuestPlace>>;
}

/** The interpreter's answer to a line of text. */
export interface SnowQuestReply {
  /** Plain prose, never empty. A blank line parts paragraphs, and a single `\n` the lines of a list. */
  text: string;
  /** ASCII to set in monospace, of at most 34 columns by 7 rows. It is never repeated in `text`. */
  art?: string;
  /** Stands in for `art`, and is present whenever it is. */
  artDescription?: string;
  /** Whether `art` is a picture or the map; present whenever it is. */
  artKind?: 'scene' | 'map';
  /** What the front end should now do, since the core has no I/O. */
  request?: 'save' | 'restore';
  /**
   * Present with `request`, for a front end that says in its own words how that went: all of `text`
   * but the paragraph that announces the request. It may be empty.
   */
  story?: string;
  /** Present when the player asks for the music to be turned on or off, for a front end that has any. */
  music?: 'on' | 'off';
  /** What the line's moves made happen, in order. Absent when it made no move. */
  events?: readonly SnowQuestEvent[];
  /** Why the command, or the last of a chain, was not carried out. */
  problem?: 'unknown-word' | 'incomplete' | 'ambiguous' | 'not-here' | 'refused';
  /** Present when the reply gives a hint, so that a front end can count aids. */
  hinted?: true;
  /** Present when a typo was corrected, or a correction offered. */
  corrected?: true;
}

/** A move of the match, told as if the player had typed it. */
export interface SnowQuestTelling extends SnowQuestReply {
  /** What a player would type for the move. */
  command: string;
  /** What the move made happen, in order. */
  events: readonly SnowQuestEvent[];
}

/** Something that can be done here, for a button. */
export interface SnowQuestSuggestion {
  /** A few words to show. */
  readonly label: string;
  /** The text to `send`. */
  readonly command: string;
}

/** What an interpreter remembers between commands, as plain JSON. */
export interface SnowQuestMemory {
  /** What "it" means. */
  readonly it?: string;
  /** Who "him" and "her" mean. */
  readonly person?: string;
  /** The command that "again" repeats. */
  readonly last?: string;
  /** A command that waits for a noun, with `_` in its place. */
  readonly question?: string;
  /** A command that waits for a yes. */
  readonly confirm?: string;
  /** The square, such as `'A1'`, that a paused journey is bound for. */
  readonly journey?: string;
  /** The words of the last few replies given in this place, which can be examined. */
  readonly recent?: string;
  /** The sights that have been examined, and so are no longer suggested. */
  readonly examined?: string;
}

/** What a host allows and offers. It is read afresh at each command. */
export interface SnowQuestAids {
  /** The `undo` and `redo` commands, which are on unless this is `false`. */
  undo?: boolean | undefined;
  /** The `hint` command, which is on unless this is `false`. */
  hint?: boolean | undefined;
  /** The `restart` command, which is on unless this is `false`. */
  restart?: boolean | undefined;
  /** `true` when there is a saved game, so that `restore` is offered after a death. */
  restore?: boolean | undefined;
  /** Called as a hint is given, before any later command of the same line. */
  onHint?: (() => void) | undefined;
}

/** Plays a match in English. Its functions need no `this`, and it needs no disposing of. */
export interface SnowQuestInterpreter {
  /** The opening, or where a resumed game stands. */
  readonly intro: () => SnowQuestReply;
  /** Carries out a line of text. Any text gets a reply. */
  readonly send: (text: string) => SnowQuestReply;
  /** Up to 10 things to do here, the most useful first. With the compass, they can win the game. */
  readonly suggestions: () => SnowQuestSuggestion[];
  /** Whole commands that finish a partly typed one, the likeliest first. */
  readonly complete: (text: string) => string[];
  /** Pronouns, any open question and any paused journey. A change made directly to the match clears them. */
  readonly memory: SnowQuestMemory;
}

/** What `createInterpreter` returns: an interpreter that can also tell moves that were not typed. */
export interface SnowQuestNarrator extends SnowQuestInterpreter {
  /**
   * Tells an entry of `match.history`, and changes nothing. The latest is told at once, even from a
   * listener, and an earlier one by replaying up to it. Throws `GameError` for any other object.
   */
  readonly describe: (entry: {
    readonly move: SnowQuestAction;
    readonly events: readonly SnowQuestEvent[];
  }) => SnowQuestTelling;
}
