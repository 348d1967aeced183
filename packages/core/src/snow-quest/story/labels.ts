export const labels = {
  rules:
    'Explore the valley, talk to everyone, and gather gear good enough to slay the monster. Type what you want to do, such as "north", "take axe" or "talk to trapper". Cold builds outdoors and ends in frostbite: shelter, fire and warm clothes hold it off, and food heals. Looking and asking for help cost no time.\n\nThe compass and the buttons can play the whole game. In the prompt, the up arrow recalls a command and Tab completes one.\n\nOn the map, @ is you, * is warmth and ! is a lead. Places in capitals you have visited.',
  exploring: 'Each step outdoors makes you colder.',
  windRising: 'A blizzard is on its way.',
  blizzard: 'In this blizzard the cold bites faster.',
  shelter: 'You are warm here.',
  freezing: 'You are freezing. Find a roof or a fire.',
  victory: 'The long winter is over.',
  defeat: 'The winter goes on.',
  pauseSnow: 'Pause the snow',
  playSnow: 'Let the snow fall',
  aboutDifficulty: 'A harder game has a sharper cold, less food and a stronger monster.',
  wonHeading: 'Spring has come!',
  lostHeading: 'Winter wins',
};
