import type { AdventureAnswer, AdventureTell } from '../types.js';
import type { StoryDetail } from './word-types.js';

/** Something that builds with each turn outdoors, until it takes a heart. The view calls it `cold`. */
export interface StoryHazard {
  /** The label of its gauge, such as "Thirst". */
  readonly name: string;
  /** The ending for one who dies of it. */
  readonly ending: string;
  /** Storms come and go, and make it build faster. The view calls one a `blizzard`. */
  readonly storms?: boolean;
  /** What can be examined of a shelter that a task has made. */
  readonly scenery?: readonly StoryDetail[];
}

/** The prose for one thing that the monster does. */
export interface StoryAttack {
  /** Ways to warn of it. Each should keep the same key words, so that it can be learned. */
  readonly tells: readonly string[];
  /** Said when it lands. */
  readonly lands: string;
  /** Ways to tell each answer that works. */
  readonly works?: Readonly<Partial<Record<AdventureAnswer, readonly string[]>>>;
  /** What each answer teaches when it does not. */
  readonly fails?: Readonly<Partial<Record<AdventureAnswer, string>>>;
}

/** Something that sleeps until it is attacked, and then shows each attack a turn ahead. */
export interface StoryMonster {
  /** Its name, which follows "the". */
  readonly name: string;
  /** What the player is told on examining it. */
  readonly description: string;
  /** The place where it sleeps. */
  readonly lair: string;
  /** The only thing that hurts it. */
  readonly weapon: string;
  /** The deed that is scored for beating it. */
  readonly deed: string;
  /** The ending for one whom it kills. */
  readonly ending: string;
  /** The ending for one whom it kills with no weapon, if that is another. */
  readonly unarmedEnding?: string;
  /** The task or deed after which the weapon does twice the damage. */
  readonly keenAfter?: string;
  /** The thing that a block needs, if it needs one. */
  readonly shield?: string;
  /** The thing that turns its breath. */
  readonly armour?: string;
  /** Words for it, besides those of its name. */
  readonly words?: readonly string[];
  /** More words that mean it, where it is in sight. */
  readonly parts?: readonly string[];
  /** Ways to tell a blow that does no damage, one that does 1, and one that does 2. */
  readonly wounds?: readonly (readonly string[])[];
  /** A `charge` is dodged, a `swipe` blocked, a `breath` either, and `open` is off balance. */
  readonly attacks?: Readonly<Record<AdventureTell, StoryAttack>>;
}
