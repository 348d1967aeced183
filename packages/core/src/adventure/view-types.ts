import type {
  AdventureDifficulty,
  AdventureDirection,
  AdventureIds,
  AdventureTell,
} from './types.js';

/** What the music should be like. */
export type AdventureMood = 'exploring' | 'shelter' | 'freezing' | 'monster' | 'victory' | 'defeat';

/** A cell of the map. */
export interface AdventurePosition {
  /** From 0 in the west. */
  readonly x: number;
  /** From 0 in the north. */
  readonly y: number;
}

/** A thing or a character, as shown. */
export interface AdventureNamed<Id> {
  /** The id for actions. The interpreter knows it as a noun too. */
  readonly id: Id;
  /** The name to show, such as `'brass key'`. */
  readonly name: string;
}

/** The place where the player stands. */
export interface AdventureHere<Ids extends AdventureIds = AdventureIds> {
  /** Which place it is. */
  readonly id: Ids['place'];
  /** Its title, such as `'Great Hall'`. */
  readonly name: string;
  /** ASCII art of at most 34 columns by 7 rows, with `\n` between rows. */
  readonly art: string;
  /** One line that stands in for the art. */
  readonly artDescription: string;
  /** The things in sight. */
  readonly things: readonly AdventureNamed<Ids['thing']>[];
  /** The characters present. */
  readonly people: readonly AdventureNamed<Ids['person']>[];
  /** The directions that stay on the map. */
  readonly exits: readonly AdventureDirection[];
}

/** A place that the player has seen or been told of. */
export interface AdventureKnownPlace extends AdventurePosition {
  /** Its title. */
  readonly name: string;
  /** Whether the player has stood there. */
  readonly visited: boolean;
  /** Whether it gives shelter from the hazard. */
  readonly warm: boolean;
}

/** Something that a character said. */
export interface AdventureNote<Ids extends AdventureIds = AdventureIds> {
  /** Which clue it is. */
  readonly id: Ids['clue'];
  /** Who said it. */
  readonly speaker: string;
  /** The gist, with the place and its square on the map. */
  readonly text: string;
  /** The cell that it points to, if any. */
  readonly position: AdventurePosition | null;
  /** Whether the player has since dealt with it. */
  readonly done: boolean;
}

/** Something that the player did, and what it scored. */
export interface AdventureAchievement<Ids extends AdventureIds = AdventureIds> {
  /** Which deed it is. */
  readonly id: Ids['deed'];
  /** What was done, such as `'Finding the key'`. */
  readonly text: string;
  /** What it scored. */
  readonly points: number;
}

/** The fight, while it lasts. */
export interface AdventureFight {
  /** The monster's name. */
  readonly name: string;
  /** The damage that it can still take. */
  readonly strength: number;
  /** Its strength when unhurt. */
  readonly maxStrength: number;
  /** What it is about to do. */
  readonly tell: AdventureTell;
  /** The same, as the player sees it, in one sentence. */
  readonly warning: string;
}

/** What a player of an adventure may see. */
export interface AdventureView<Ids extends AdventureIds = AdventureIds> {
  /** Whether the game goes on. */
  readonly status: 'playing' | 'won' | 'lost';
  /** The difficulty being played. */
  readonly difficulty: AdventureDifficulty;
  /** From 0, which loses, to `maxHealth`. */
  readonly health: number;
  /** Always 3. */
  readonly maxHealth: number;
  /** The hazard, from 0 to `maxCold`. At the maximum, more time outdoors costs a heart. */
  readonly cold: number;
  /** What a gauge should show: `cold`, except that it stays at `maxCold` on dying of it. */
  readonly coldGauge?: number;
  /** From 30 to 60, by difficulty, or 0 in a story with no hazard. */
  readonly maxCold: number;
  /** Whether a storm is blowing, indoors or not. */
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
  readonly position: AdventurePosition;
  /** What the player carries. */
  readonly backpack: readonly AdventureNamed<Ids['thing']>[];
  /** The place where the player stands. */
  readonly here: AdventureHere<Ids>;
  /** The map in ASCII, at 5 columns a square. `@` is the player, `*` shelter and `!` a lead. */
  readonly map: string;
  /** The map in sentences, for those who cannot see it. */
  readonly mapDescription: string;
  /** The places on the map so far. */
  readonly places: readonly AdventureKnownPlace[];
  /** What the characters have said, oldest first. */
  readonly journal: readonly AdventureNote<Ids>[];
  /** What has scored so far, oldest first. */
  readonly deeds?: readonly AdventureAchievement<Ids>[];
  /** The fight, or `null` outside one. */
  readonly fight: AdventureFight | null;
  /** How the game ended, as a title and one line, or `null` while it goes on. */
  readonly ending: {
    readonly id: Ids['ending'];
    readonly title: string;
    readonly text: string;
    /** What the player died of, in a few plain words. A win has none. */
    readonly cause?: string;
  } | null;
  /** What the music should be like. */
  readonly mood: AdventureMood;
}
