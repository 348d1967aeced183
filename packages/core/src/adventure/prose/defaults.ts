import type { StoryAttack, StoryPicture } from '../story/types.js';
import type { AdventureTell } from '../types.js';

const drawn = (description: string, ...rows: string[]): StoryPicture => ({ description, rows });

/** The pictures for a story that draws none. */
// prettier-ignore
export const plainPictures = {
  place: drawn('A compass rose.',
    '       N',
    '    .  |  .',
    '     \\ | /',
    'W -----o----- E',
    '     / | \\',
    "    '  |  '",
    '       S'),
  dark: drawn('Darkness.', ...Array.from({ length: 6 }, () => '#'.repeat(23))),
};

export const plainWounds = [
  ['Your blow does it no harm.'],
  ['Your blow lands.'],
  ['Your blow goes deep.'],
];

export const plainAttacks: Readonly<Record<AdventureTell, StoryAttack>> = {
  charge: {
    tells: ['It puts its head down, about to charge.'],
    lands: 'It knocks you flat.',
    works: { dodge: ['You step aside, and it rushes by.'] },
    fails: { block: 'A charge cannot be blocked. Better to dodge.' },
  },
  swipe: {
    tells: ['It draws back for a wide swipe.'],
    lands: 'The swipe takes you off your feet.',
    works: { block: ['You block the blow.'] },
    fails: {
      dodge: 'Its reach is too long to dodge. Better to block.',
      block: 'You have nothing to block it with.',
    },
  },
  breath: {
    tells: ['It takes a deep breath.'],
    lands: 'The blast goes right through you.',
    works: {
      attack: ['The blast parts around you.'],
      dodge: ['You throw yourself flat, and the blast passes over.'],
      block: ['You wait behind your guard until the blast is spent.'],
      idle: ['The blast parts around you.'],
    },
    fails: { attack: 'You run into the blast. Better to dodge.' },
  },
  open: {
    tells: ['It stumbles, off balance.'],
    lands: 'It swats you for your trouble.',
    works: {
      attack: ['You lunge.'],
      dodge: ['You dodge nothing, and the chance is gone.'],
      block: ['You guard against nothing, and the chance is gone.'],
      idle: ['It finds its feet again.'],
    },
  },
};
