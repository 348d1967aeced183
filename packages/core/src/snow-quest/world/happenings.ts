/** The prose for events that read the same wherever they happen. */
export const happenings = {
  fire: 'You strike sparks until one takes. The fire stands up, stretches, and gets to work.',
  lantern: 'The wick catches, and you are holding a small gold room.',
  thawed:
    'The ice sweats, ticks, and lets go all at once. The sword rings on the ground, free for the taking.',
  chopped: 'A few good swings, and you have a bundle of firewood.',
  fished:
    'You chop the hole open and let down the line. Nothing. Nothing. Then a tug like a doorbell, and you have a fish.',
  dugUp: "Three spoons, a monocle, somebody's tooth, and there: a silver bell. You pocket it.",
  dugInVain: 'You dig a fine hole, and find that the snow goes all the way down.',
  sharpened:
    'Long strokes, away from you. By the time the whetstone has worn to nothing, the edge has begun to sing. The sword is keen.',
  climbed:
    'You throw the rope over the hook and haul yourself up. The whole valley lies open like a letter. You copy every place on to your map, and climb down.',
  waited: 'You stamp your feet and let a little time go by.',
  warmed: 'Warmth creeps back into your fingers.',
  shivering: 'You have started to shiver.',
  freezing:
    'You cannot feel your hands. Reach warmth with your next step, or light a fire, or frostbite will take a heart.',
  frostbite: 'Frostbite sinks its teeth in.',
};

export const weather = {
  rising: 'The wind is rising. A blizzard is on its way.',
  blizzard: 'The blizzard breaks over the valley. Outdoors, the cold will bite much faster.',
  calm: 'The blizzard blows itself out.',
};
