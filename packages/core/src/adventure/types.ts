import type { SeedOptions } from '../engine/game.js';
import type { RandomState } from '../engine/random.js';

export type * from './view-types.js';

/** The ids of a story. Any story's are `string`, and a story that is known may narrow them. */
export interface AdventureIds {
  /** The ids of its things. */
  readonly thing: string;
  /** The ids of its people. */
  readonly person: string;
  /** The ids of its places. */
  readonly place: string;
  /** The ids of its clues. */
  readonly clue: string;
  /** The ids of its deeds. */
  readonly deed: string;
  /** The ids of its endings. */
  readonly ending: string;
}

/** How fast the hazard builds, and how strong the monster is. */
export type AdventureDifficulty = 'easy' | 'normal' | 'hard';

/** The options of an adventure. */
export interface AdventureOptions extends SeedOptions {
  /** `'normal'` by default. */
  difficulty?: AdventureDifficulty | undefined;
}

/** A way to walk. */
export type AdventureDirection = 'north' | 'east' | 'south' | 'west';

/** A move that every story has. */
export type AdventureCommonMove<Ids extends AdventureIds = AdventureIds> =
  | { verb: 'go'; direction: AdventureDirection }
  | { verb: 'take' | 'drop' | 'eat'; thing: Ids['thing'] }
  | { verb: 'give'; thing: Ids['thing']; person: Ids['person'] }
  | { verb: 'talk'; person: Ids['person'] }
  | { verb: 'ask'; clue: Ids['clue'] }
  | { verb: 'wait' | 'attack' | 'block' | 'dodge' | 'flee' };

/** The move of a task. */
export interface AdventureTaskMove {
  /** `'do'`, unless the task declares its own. */
  verb: string;
  /** The task's id, unless it declares its own move. */
  target?: string;
}

/** One move. Looking about is not a move, because it changes nothing. */
export type AdventureAction = AdventureCommonMove | AdventureTaskMove;

/** Why an action is refused. `'blocked'` is an edge or a closed place, and `'frozen'` a thing that is stuck. */
// prettier-ignore
export type AdventureRefusal =
  | 'unknown-action' | 'blocked' | 'not-here' | 'not-carried' | 'already-done' | 'frozen' | 'dark'
  | 'not-food' | 'not-hungry' | 'unwanted' | 'nothing-new' | 'wrong-place' | 'missing-tool'
  | 'too-soon' | 'fighting' | 'not-fighting';

/** What the monster is about to do; `'open'` means that it is off balance. */
export type AdventureTell = 'charge' | 'swipe' | 'breath' | 'open';

/** What the player does about it. To eat or to wait is `'idle'`. */
export type AdventureAnswer = 'attack' | 'block' | 'dodge' | 'idle';

/** An event that every story has. A `cell` is `y * width + x`. */
export type AdventureCommonEvent<Ids extends AdventureIds = AdventureIds> =
  | { type: 'arrived'; place: Ids['place']; first: boolean }
  | { type: 'took' | 'dropped' | 'ate'; thing: Ids['thing'] }
  | { type: 'gave'; thing: Ids['thing']; person: Ids['person'] }
  | { type: 'met'; person: Ids['person'] }
  | { type: 'told'; clue: Ids['clue']; cell: number }
  | { type: 'weather'; weather: 'rising' | 'blizzard' | 'calm' }
  | { type: 'waited' | 'warmed' | 'shivering' | 'freezing' | 'frostbite' }
  | { type: 'woke' | 'enraged' | 'rescued' | 'fled' }
  | { type: 'tell'; tell: AdventureTell }
  | {
      type: 'exchange';
      tell: AdventureTell;
      answer: AdventureAnswer;
      damage: number;
      hurt: boolean;
    }
  | { type: 'scored'; deed: Ids['deed']; points: number }
  | { type: 'ended'; ending: Ids['ending'] };

/** The event of a task, or of a thing that comes free. */
export interface AdventureTaskEvent {
  /** `'did'` or `'freed'`, unless the story declares its own. */
  type: string;
  /** The id of the task or the thing, unless the story declares its own event. */
  target?: string;
}

/** Something that a move made happen. A task that can find a hidden thing says whether it has. */
export type AdventureEvent = AdventureCommonEvent | (AdventureTaskEvent & { found?: boolean });

/** The numbers that balance a game. */
export interface AdventureTuning {
  /** The level at which the hazard threatens a heart, from 30 to 60. */
  readonly maxCold: number;
  /** What a turn outdoors adds, from 3 to 6, less the `warmth` of what is worn. */
  readonly chill: number;
  /** What a storm adds to that, from 0 to 4. */
  readonly blizzardChill: number;
  /** The turns of calm between storms, from 10 to 100. */
  readonly calm: number;
  /** The turns that a storm lasts, from 1 to 10. */
  readonly storm: number;
  /** The damage that slays the monster, from 1 to 30. */
  readonly strength: number;
}

/** The placed world. It discloses where everything is. */
export interface AdventureSetup {
  /** The difficulty that chose the tuning. */
  readonly difficulty: AdventureDifficulty;
  /** The squares, row by row from the north-west. One with no place is `null`. */
  readonly places: readonly (string | null)[];
  /** Where each thing starts. Those that are made or traded for are left out. */
  readonly things: Readonly<Partial<Record<string, string>>>;
  /** Where each character stands. */
  readonly people: Readonly<Record<string, string>>;
  /** The numbers that balance this game. */
  readonly tuning: AdventureTuning;
  /** The state of the generator that picks the monster's attacks. */
  readonly dice: RandomState;
  /** The stamp of the story's rules, so that the game is never replayed under others. */
  readonly rules?: string;
}
