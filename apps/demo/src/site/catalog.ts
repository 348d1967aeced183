/** What the site says of each game. It holds no game's code, so any page may import it. */
export const GAMES = {
  'flood-it': {
    title: 'Flood-It',
    component: 'FloodIt',
    labels: 'floodItLabels',
    kind: 'A colour puzzle',
    blurb:
      'Turn the board one colour before your moves run out. Every board can be won, and a solver sets the par.',
    today: 'One board, one par, for everyone.',
    glyph: 'M3 3h18v18H3zM3 15h6V9h6V3M9 21v-6h6V9h6',
  },
  hangman: {
    title: 'Hangman',
    component: 'Hangman',
    labels: 'hangmanLabels',
    kind: 'A word game',
    blurb: 'Guess the word a letter at a time. Bring your own list, with clues, in any alphabet.',
    today: 'One word, one clue, six misses.',
    glyph: 'M3 21h10M7 21V3h10v4m0 0a2.5 2.5 0 100 5 2.5 2.5 0 000-5m0 5v5M7 7l4-4',
  },
  'robot-race': {
    title: 'Robot Race',
    component: 'RobotRace',
    labels: 'robotRaceLabels',
    kind: 'A dice game',
    blurb:
      'Watch two robots race for the corner, or take the wheel against a perfect driver, with exact odds at every turn.',
    today: 'You against the perfect driver.',
    glyph: 'M5 8h14v12H5zM12 8V4m-1 0h2M9 12v2m6-2v2m-5 3h4M2 12v4m20-4v4',
  },
  'snow-quest': {
    title: 'SnowQuest',
    component: 'SnowQuest',
    labels: 'snowQuestLabels',
    kind: 'A text adventure',
    blurb:
      'Keep warm, make friends and end the winter. Type in plain English, or play it all by touch.',
    today: 'One valley, freshly snowed in.',
    glyph: 'M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9.5 3.5L12 6l2.5-2.5M9.5 20.5L12 18l2.5 2.5',
  },
};

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];
