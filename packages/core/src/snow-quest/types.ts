import type {
  AdventureAids,
  AdventureInterpreter,
  AdventureMemory,
  AdventureReply,
  AdventureSuggestion,
  AdventureTelling,
} from '../adventure/verbs/types.js';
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
export type SnowQuestReply = AdventureReply<SnowQuestEvent>;

/** A move of the match, told as if the player had typed it. */
export type SnowQuestTelling = AdventureTelling<SnowQuestEvent>;

/** Something that can be done here, for a button. */
export type SnowQuestSuggestion = AdventureSuggestion;

/** What an interpreter remembers between commands, as plain JSON. */
export type SnowQuestMemory = AdventureMemory;

/** What a host allows and offers. It is read afresh at each command. */
export type SnowQuestAids = AdventureAids;

/** What `createInterpreter` returns. */
export type SnowQuestNarrator = AdventureInterpreter<SnowQuestAction, SnowQuestEvent>;

/** Plays a match in English. */
export type SnowQuestInterpreter = Omit<SnowQuestNarrator, 'describe'>;
