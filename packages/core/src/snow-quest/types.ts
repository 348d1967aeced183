import type { SeedOptions } from '../engine/game.js';
import type { RandomState } from '../engine/random.js';
import type {
  SnowQuestClue,
  SnowQuestDeed,
  SnowQuestPerson,
  SnowQuestPlace,
  SnowQuestThing,
} from './world/ids.js';

export type * from './world/ids.js';

/** How fast the cold bites, how much food there is, and how strong the monster is. */
export type SnowQuestDifficulty = 'easy' | 'normal' | 'hard';

/** The options of a game of SnowQuest. */
export interface SnowQuestOptions extends SeedOptions {
  /** `'normal'` by default. A seed gives the same map at every difficulty. */
  difficulty?: SnowQuestDifficulty | undefined;
}

/** A way to walk. */
export type SnowQuestDirection = 'north' | 'east' | 'south' | 'west';

/** One move. Looking about is not a move, because it changes nothing. */
export type SnowQuestAction =
  | { verb: 'go'; direction: SnowQuestDirection }
  | { verb: 'take' | 'drop' | 'eat'; thing: SnowQuestThing }
  | { verb: 'give'; thing: SnowQuestThing; person: SnowQuestPerson }
  | { verb: 'talk'; person: SnowQuestPerson }
  | { verb: 'ask'; clue: SnowQuestClue }
  | { verb: 'light'; target: 'fire' | 'lantern' }
  | { verb: 'chop' | 'fish' | 'dig' | 'sharpen' | 'climb' | 'wait' }
  | { verb: 'attack' | 'block' | 'dodge' | 'flee' };

/** Why an action is refused. `'blocked'` is the edge of the map. */
// prettier-ignore
export type SnowQuestRefusal =
  | 'unknown-action' | 'blocked' | 'not-here' | 'not-carried' | 'already-done' | 'frozen' | 'dark'
  | 'not-food' | 'not-hungry' | 'unwanted' | 'nothing-new' | 'wrong-place' | 'missing-tool'
  | 'fighting' | 'not-fighting';

/** What the monster is about to do; `'open'` means that it is off balance. */
export type SnowQuestTell = 'charge' | 'swipe' | 'breath' | 'open';

/** How a game ended. */
// prettier-ignore
export type SnowQuestEnding =
  'legend' | 'friends' | 'untouched' | 'narrow' | 'thaw' | 'frozen' | 'unarmed' | 'fallen';

/** Something that a move made happen. A `cell` is `y * 5 + x`. The interpreter turns these into prose. */
export type SnowQuestEvent =
  | { type: 'arrived'; place: SnowQuestPlace; first: boolean }
  | { type: 'took' | 'dropped' | 'ate'; thing: SnowQuestThing }
  | { type: 'gave'; thing: SnowQuestThing; person: SnowQuestPerson }
  | { type: 'met'; person: SnowQuestPerson }
  | { type: 'told'; clue: SnowQuestClue; cell: number }
  | { type: 'lit'; target: 'fire' | 'lantern' }
  | { type: 'dug'; found: boolean }
  | { type: 'chopped' | 'fished' | 'thawed' | 'sharpened' | 'climbed' | 'waited' }
  | { type: 'weather'; weather: 'rising' | 'blizzard' | 'calm' }
  | { type: 'warmed' | 'shivering' | 'freezing' | 'frostbite' }
  | { type: 'woke' | 'enraged' | 'rescued' | 'fled' }
  | { type: 'tell'; tell: SnowQuestTell }
  | {
      type: 'exchange';
      tell: SnowQuestTell;
      answer: 'attack' | 'block' | 'dodge' | 'idle';
      damage: number;
      hurt: boolean;
    }
  | { type: 'scored'; deed: SnowQuestDeed; points: number }
  | { type: 'ended'; ending: SnowQuestEnding };

/** The numbers that balance a game. */
export interface SnowQuestTuning {
  /** The cold at which frostbite threatens. */
  readonly maxCold: number;
  /** The cold that a turn outdoors adds, less 1 for the scarf and 2 for the coat. */
  readonly chill: number;
  /** What a blizzard adds to that. */
  readonly blizzardChill: number;
  /** The turns of calm between blizzards. */
  readonly calm: number;
  /** The turns that a blizzard lasts. */
  readonly storm: number;
  /** The damage that slays the monster. */
  readonly strength: number;
}

/** The placed world. It discloses where everything is. */
export interface SnowQuestSetup {
  /** The difficulty that chose the tuning. */
  readonly difficulty: SnowQuestDifficulty;
  /** The 25 places, row by row from the north-west. */
  readonly places: readonly SnowQuestPlace[];
  /** Where each thing starts. Those that are made or traded for are left out. */
  readonly things: Readonly<Partial<Record<SnowQuestThing, SnowQuestPlace>>>;
  /** Where each character stands. */
  readonly people: Readonly<Record<SnowQuestPerson, SnowQuestPlace>>;
  /** The numbers that balance this game. */
  readonly tuning: SnowQuestTuning;
  /** The state of the generator that picks the monster's attacks. */
  readonly dice: RandomState;
}

/** What the music should be like. */
export type SnowQuestMood = 'exploring' | 'shelter' | 'freezing' | 'monster' | 'victory' | 'defeat';

/** A cell of the map. */
export interface SnowQuestPosition {
  /** From 0 in the west to 4. */
  readonly x: number;
  /** From 0 in the north to 4. */
  readonly y: number;
}

/** A thing or a character, as shown. */
export interface SnowQuestNamed<Id> {
  /** The id for actions. The interpreter knows it as a noun too. */
  readonly id: Id;
  /** The name to show, such as `'fishing line'`. */
  readonly name: string;
}

/** The place where the player stands. */
export interface SnowQuestHere {
  /** Which place it is. */
  readonly id: SnowQuestPlace;
  /** Its title, such as `'Frozen Lake'`. */
  readonly name: string;
  /** ASCII art of at most 34 columns by 7 rows, with `\n` between rows. */
  readonly art: string;
  /** One line that stands in for the art. */
  readonly artDescription: string;
  /** The things in sight. */
  readonly things: readonly SnowQuestNamed<SnowQuestThing>[];
  /** The characters present. */
  readonly people: readonly SnowQuestNamed<SnowQuestPerson>[];
  /** The directions that stay on the map. */
  readonly exits: readonly SnowQuestDirection[];
}

/** A place that the player has seen or been told of. */
export interface SnowQuestKnownPlace extends SnowQuestPosition {
  /** Its title. */
  readonly name: string;
  /** Whether the player has stood there. */
  readonly visited: boolean;
  /** Whether it takes the cold away. */
  readonly warm: boolean;
}

/** Something that a character said. */
export interface SnowQuestNote {
  /** Which clue it is. */
  readonly id: SnowQuestClue;
  /** Who said it. */
  readonly speaker: string;
  /** The gist, with the place and its square on the map. */
  readonly text: string;
  /** The cell that it points to, if any. */
  readonly position: SnowQuestPosition | null;
  /** Whether the player has since dealt with it. */
  readonly done: boolean;
}

/** Something that the player did, and what it scored. */
export interface SnowQuestAchievement {
  /** Which deed it is. */
  readonly id: SnowQuestDeed;
  /** What was done, such as `'Catching a fish'`. */
  readonly text: string;
  /** What it scored. */
  readonly points: number;
}

/** The fight, while it lasts. */
export interface SnowQuestFight {
  /** The monster's name. */
  readonly name: string;
  /** The damage that it can still take. */
  readonly strength: number;
  /** Its strength when unhurt. */
  readonly maxStrength: number;
  /** What it is about to do. */
  readonly tell: SnowQuestTell;
  /** The same, as the player sees it, in one sentence. */
  readonly warning: string;
}

/** What a player of SnowQuest may see. */
export interface SnowQuestView {
  /** Whether the game goes on. */
  readonly status: 'playing' | 'won' | 'lost';
  /** The difficulty being played. */
  readonly difficulty: SnowQuestDifficulty;
  /** From 0, which loses, to `maxHealth`. */
  readonly health: number;
  /** Always 3. */
  readonly maxHealth: number;
  /** From 0 to `maxCold`. At the maximum, more time outdoors brings frostbite. */
  readonly cold: number;
  /** What a gauge should show: `cold`, except that it stays at `maxCold` on freezing to death. */
  readonly coldGauge?: number;
  /** From 30 to 60, by difficulty: a bar suits it better than pips. */
  readonly maxCold: number;
  /** Whether a blizzard is blowing, indoors or not. */
  readonly blizzard: boolean;
  /** Whether the player is under a roof. */
  readonly indoors: boolean;
  /** The points so far. */
  readonly score: number;
  /** The points for doing everything. */
  readonly maxScore: number;
  /** The moves so far. */
  readonly turns: number;
  /** Where the player stands. */
  readonly position: SnowQuestPosition;
  /** What the player carries. */
  readonly backpack: readonly SnowQuestNamed<SnowQuestThing>[];
  /** The place where the player stands. */
  readonly here: SnowQuestHere;
  /** All 25 cells in ASCII, 26 columns by 6 rows. `@` is the player, `*` warmth and `!` a lead. */
  readonly map: string;
  /** The map in sentences, for those who cannot see it. */
  readonly mapDescription: string;
  /** The places on the map so far. */
  readonly places: readonly SnowQuestKnownPlace[];
  /** What the characters have said, oldest first. */
  readonly journal: readonly SnowQuestNote[];
  /** What has scored so far, oldest first. */
  readonly deeds?: readonly SnowQuestAchievement[];
  /** The fight, or `null` outside one. */
  readonly fight: SnowQuestFight | null;
  /** How the game ended, as a title and one line, or `null` while it goes on. */
  readonly ending: {
    readonly id: SnowQuestEnding;
    readonly title: string;
    readonly text: string;
    /** What the player died of, in a few plain words. A win has none. */
    readonly cause?: string;
  } | null;
  /** What the music should be like. */
  readonly mood: SnowQuestMood;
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
