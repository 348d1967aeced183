import type { SnowQuestAction } from '../types.js';
import type { SnowQuestDeed, SnowQuestPlace, SnowQuestThing } from '../ids.js';
import type { Place } from './places.js';

export type TaskId = 'chop' | 'fish' | 'dig' | 'sharpen' | 'climb' | 'lantern' | 'fire';

/** Work that needs tools. */
export interface Task {
  readonly action: SnowQuestAction;
  /** What a player would type for it. */
  readonly command: string;
  /** Any of these verbs asks for it, when its object is one of `words`. Spaces part both. */
  readonly verbs: string;
  readonly words: string;
  /** The phrases that ask for it whatever follows them, parted by commas. */
  readonly phrases?: string;
  /** Where it can be done, if not everywhere. */
  readonly site?: (place: Place, id: SnowQuestPlace) => unknown;
  readonly tools: readonly SnowQuestThing[];
  /** The tools that are enough where something is burning already. */
  readonly toolsByFlame?: readonly SnowQuestThing[];
  readonly spends?: SnowQuestThing;
  readonly makes?: SnowQuestThing;
  readonly deed?: SnowQuestDeed;
  readonly takesTime?: true;
  /** Begins the sentence that lists the missing tools. */
  readonly aim: string;
  readonly wrongPlace?: string;
  readonly alreadyDone?: string;
  readonly told: string;
}

export const tasks: Readonly<Record<TaskId, Task>> = {
  chop: {
    action: { verb: 'chop' },
    command: 'chop wood',
    verbs: 'chop make',
    words: 'wood firewood branch branches tree sticks log kindling',
    site: ({ wooded }) => wooded,
    tools: ['axe'],
    makes: 'firewood',
    takesTime: true,
    aim: 'The branches are too thick to snap. For firewood',
    wrongPlace: 'There is no dead wood to chop here. Look for trees.',
    alreadyDone: 'One bundle of firewood is all that you can carry.',
    told: 'A few good swings, and you have a bundle of firewood.',
  },
  fish: {
    action: { verb: 'fish' },
    command: 'catch fish',
    verbs: 'catch make',
    words: 'fish char shadows hole lake',
    phrases: 'fish,go fishing,fishing,cast,angle',
    site: (_, id) => id === 'lake',
    tools: ['axe', 'line'],
    makes: 'fish',
    deed: 'fish',
    takesTime: true,
    aim: 'To fish through the ice',
    wrongPlace: 'You would do better at a lake.',
    alreadyDone: 'One fish at a time is enough.',
    told: 'You chop the hole open and let down the line. Nothing. Nothing. Then a tug like a doorbell, and you have a fish.',
  },
  dig: {
    action: { verb: 'dig' },
    command: 'dig',
    verbs: 'make',
    words: 'pit hole',
    phrases: 'dig,dig up,excavate,unearth,uncover',
    site: ({ indoors }, id) => !indoors && id !== 'lake',
    tools: ['shovel'],
    takesTime: true,
    aim: 'The snow is packed too hard for hands. To dig',
    wrongPlace: 'There is no digging through this.',
    told: 'You dig a fine hole, and find that the snow goes all the way down.',
  },
  sharpen: {
    action: { verb: 'sharpen' },
    command: 'sharpen sword',
    verbs: 'sharpen',
    words: 'sword blade edge weapon it',
    tools: ['sword', 'whetstone'],
    spends: 'whetstone',
    deed: 'edge',
    aim: 'To sharpen a blade',
    alreadyDone: 'The sword is as keen as it can be.',
    told: 'Long strokes, away from you. By the time the whetstone has worn to nothing, the edge has begun to sing. The sword is keen.',
  },
  climb: {
    action: { verb: 'climb' },
    command: 'climb tower',
    verbs: 'climb',
    words: 'tower ladder hook rope',
    site: (_, id) => id === 'tower',
    tools: ['rope'],
    deed: 'tower',
    takesTime: true,
    aim: 'The ladder is out of reach. To climb the tower',
    wrongPlace: 'The rope is for climbing, and nothing here would repay the climb.',
    alreadyDone: 'You have the view by heart, and on your map.',
    told: 'You throw the rope over the hook and haul yourself up. The whole valley lies open like a letter. You copy every place on to your map, and climb down.',
  },
  lantern: {
    action: { verb: 'light', target: 'lantern' },
    command: 'light lantern',
    verbs: 'light use open make fire wear',
    words: 'lantern lamp torch wick light',
    tools: ['lantern', 'tinderbox'],
    toolsByFlame: ['lantern'],
    aim: 'To light a lantern',
    alreadyDone: 'It is burning already.',
    told: 'The wick catches, and you are holding a small gold room.',
  },
  fire: {
    action: { verb: 'light', target: 'fire' },
    command: 'light fire',
    verbs: 'light use make put',
    words: 'fire campfire bonfire camp wood firewood branches kindling',
    phrases: 'fire,camp',
    tools: ['firewood', 'tinderbox'],
    spends: 'firewood',
    aim: 'To light a fire',
    wrongPlace: 'It is warm enough here already. Save the fire for where it is needed.',
    alreadyDone: 'It is burning already.',
    told: 'You strike sparks until one takes. The fire stands up, stretches, and gets to work.',
  },
};
