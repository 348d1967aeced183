import type { SnowQuestDeed, SnowQuestPlace, SnowQuestThing } from '../ids.js';
import type { TaskId } from './tasks.js';

type Things = readonly SnowQuestThing[];

interface Deal {
  readonly start: SnowQuestPlace;
  readonly lair: SnowQuestPlace;
  readonly atStart: Things;
  /** Each goes to a place of the kind that its `site` names. */
  readonly hidden: Things;
  readonly scattered: Things;
  readonly notOnHard: SnowQuestThing;
}

/** What is dealt, and in which order, so any change here changes the valley that a seed gives. */
export const deal: Deal = {
  start: 'sledge',
  lair: 'lair',
  atStart: ['letter', 'biscuits'],
  hidden: ['sword', 'shield', 'bell'],
  scattered: [
    'axe',
    'line',
    'tinderbox',
    'lantern',
    'shovel',
    'rope',
    'scarf',
    'cheese',
    'chocolate',
  ],
  notOnHard: 'chocolate',
};

interface Quest {
  readonly gear: Things;
  readonly lastTask: TaskId;
  /** The deeds that show all of that to be done. */
  readonly deeds: readonly SnowQuestDeed[];
  /** These are not worth a walk, but are worth stooping for. */
  readonly extras: Things;
}

/** What the hints and the advice would have the player do before the fight. */
export const quest: Quest = {
  gear: ['coat', 'shield', 'sword'],
  lastTask: 'sharpen',
  deeds: ['coat', 'shield', 'edge'],
  extras: ['scarf', 'biscuits', 'cheese', 'chocolate', 'letter'],
};
