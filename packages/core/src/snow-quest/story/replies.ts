import type { ruleReplies } from '../../adventure/prose/replies.js';
import type { parserReplies } from '../../adventure/verbs/replies.js';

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

export const parserWording: Partial<typeof parserReplies> = {
  blank: 'The snow falls. Say what you want to do, or ask for "help".',
  fairQuestion: 'A fair question. The people of the valley may know: "ask" them about things.',
  tooDark: 'It is too dark to find anything without a lit lantern.',
  monsterAway:
    'The Rimefang is not here, which is the best thing about this place. They say that it sleeps in a cave, and breathes out winter.',
  removeNothing: 'In this weather, you will remove nothing.',
  remove: 'In this weather? If you must, "drop {word}".',
  betterNotThrow: 'Better not to {verb} {it}. Things are hard to get back, in snow.',
  cannotMelt: 'You have no warmth to spare. For your own sake, you could "light fire".',
  searchDark: 'You find the wall, with your forehead. You need a lit lantern.',
  noDiagonals: 'The drifts allow no short cuts. Go north, east, south or west.',
  beenEverywhere: 'You have been everywhere in the valley.',
  unseenToward: 'The snow hides whatever lies to the {direction}. You could walk there.',
  insideAlready: 'You are inside already, and out of the cold.',
  noWayInSafe: 'There is no way in, but it is as warm here as under any roof.',
  noWayIn: 'There is no way in here, and so no shelter.',
  safeHere: 'It is warm right here.',
  noTrail: 'There is no trail to follow: the snow has seen to that.',
  stayingPut: 'Everyone here is staying put. Only a well-fed fox would follow you.',
  waitExposed: 'You would freeze, waiting out here.',
  noStorm: 'There is no blizzard to wait out.',
  nobodyHears: 'The words freeze, and fall at your feet. There is nobody here to hear them.',
  monsterEmbraced: 'You would stick to it.',
  embrace: 'You show {it} some affection. It has been a long winter.',
  othersKnow: '{known}. The people of the valley may know more.',
  hitSelf: 'The weather is seeing to that.',
  hitScenery: 'You could {verb} {it}, but it is the Rimefang that you are angry with.',
  awakeAlready: 'No such luck: you are awake, and it is all true.',
  idle: 'That would pass the time, but it would not end the winter.',
  thanks: 'You say it nicely. Manners are all part of the service.',
  bye: 'You touch your cap.',
  about: 'SnowQuest: one valley, dealt afresh each game. For the commands, try "help".',
  firstAdvice: 'Say what you want to do: try "take all", "north" or "help".',
  help: '{aim}\n\nWalk: north, east, south, west (or n, e, s, w), 2 west, go to cabin\nLook: look, examine sledge (or x), inventory (i), map, journal, score, health\nThings: take all, drop, eat, use, light fire\nPeople: talk to hermit, ask hermit about monster, give letter to hermit\nFight: attack, dodge, block, flee',
  helpTime:
    'Walking, working and waiting outdoors make you colder, until frostbite takes a heart. Roofs and fires warm you, and food heals. Looking and talking cost no time.',
  askRestart: 'Start this valley again from the beginning, and lose your progress? Yes or no.',
};
