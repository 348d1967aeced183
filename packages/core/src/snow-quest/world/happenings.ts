/** The prose for events that read the same wherever they happen. */
export const happenings = {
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
