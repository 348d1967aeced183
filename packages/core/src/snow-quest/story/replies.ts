import type { ruleReplies } from '../../adventure/prose/replies.js';

export const ruleWording: Partial<typeof ruleReplies> = {
  darkness:
    'You feel your way in, out of the wind. It is pitch dark. With a lit lantern, you might see what is here.',
  canFree: 'You have the makings of a fire.',
  shelterHere: 'Your fire burns here, warm and steady.',
  waited: 'You stamp your feet and let a little time go by.',
  warmed: 'Warmth creeps back into your fingers.',
  shivering: 'You have started to shiver.',
  freezing:
    'You cannot feel your hands. Reach warmth with your next step, or light a fire, or frostbite will take a heart.',
  frostbite: 'Frostbite sinks its teeth in.',
  stormRising: 'The wind is rising. A blizzard is on its way.',
  stormBreaks: 'The blizzard breaks over the valley. Outdoors, the cold will bite much faster.',
  stormEnds: 'The blizzard blows itself out.',
  stormBlowing: 'A blizzard is blowing.',
  feelingWarm: 'You are warm.',
  feelingCold: 'You are cold, but not dangerously.',
  feelingShivery: 'You are shivering.',
  feelingFrozen: 'You are on the brink of frostbite.',
  shelterKnown: 'The nearest warmth is {place}.',
  shelterGlimpsed: 'Through the snow you glimpse shelter: {place}.',
  nothingToDodge: 'You dodge a snowflake. Nothing else is attacking you.',
  monsterWoke:
    'You prod the hill. An eye opens, the size of a cartwheel, and the Rimefang gets up, and goes on getting up.',
  monsterUnarmed: 'You have nothing that will cut it. It is not too late to flee.',
  monsterLooming: 'The Rimefang fills the cave.',
  monsterEnraged:
    'The Rimefang screams, and ice falls from the roof. It is hurt, and faster now: it will not always stumble when it misses.',
  monsterFled: 'You run. Behind you the Rimefang yawns, and ice closes over any wound that it had.',
  monsterLastBlow:
    'You put your whole weight behind the sword, and something in all that ice gives way.',
  mapWarm: 'warm',
  mapKeyWarm: '* is warm',
  hintTaskHere: 'Your next task is "{command}", here, once you are warm.',
  adviceShelter: 'First, get warm.',
  adviceAim:
    'You need gear good enough to slay the Rimefang. Explore, and talk to everyone you meet.',
};
