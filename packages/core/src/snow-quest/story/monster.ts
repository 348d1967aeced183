import type { StoryMonster } from '../../adventure/story/types.js';

export const monster: StoryMonster = {
  name: 'Rimefang',
  words: ['rimefang', 'monster', 'beast', 'creature', 'bear'],
  parts: ['hill', 'paw', 'horns', 'throat', 'fangs', 'hide', 'ribs', 'flank', 'side'],
  description:
    'A bear, if a bear were built by a glacier from hearsay: horned, barn-high, and plated with ice. No axe will get through that hide.',
  lair: 'lair',
  weapon: 'sword',
  keenAfter: 'edge',
  shield: 'shield',
  armour: 'coat',
  deed: 'monster',
  ending: 'fallen',
  unarmedEnding: 'unarmed',
  wounds: [
    ['Your blow rings off its hide like a spoon off a stove.'],
    [
      'The blunt sword cracks a plate of ice.',
      'Chips fly. A sharper sword would have gone deeper.',
      'The dull blade lands like a hammer, and it grunts.',
    ],
    [
      'The keen sword goes deep, and meltwater runs.',
      'A slab of ice the size of a door shears off.',
      'The edge sings, and steam bursts from the cut.',
    ],
  ],
  attacks: {
    charge: {
      tells: [
        'It puts its head down and scrapes the ground, about to charge.',
        'Head down, horns level, it gathers itself to charge.',
      ],
      lands: 'The horns toss you across the cave.',
      works: {
        dodge: [
          'You step aside. It goes by like the night mail, and hits the wall.',
          'You roll clear, and the horns plough up the floor.',
          'You wait, and wait, and are suddenly not at this address.',
        ],
      },
      fails: {
        block: 'You brace, but nothing could block that much beast. Better to dodge.',
      },
    },
    swipe: {
      tells: [
        'It draws one great paw back, to swipe from wall to wall.',
        'It rears, with a paw back and claws spread for a wide swipe.',
      ],
      lands: 'The claws rake you off your feet.',
      works: {
        block: [
          'The claws shriek across your shield. You slide a yard, and stay standing.',
          'The shield booms, and holds. So, to your surprise, does your arm.',
        ],
      },
      fails: {
        dodge: 'You leap away, but its reach is too long. Only a shield would block that.',
        block: 'You throw up your arms, and wish very much for a shield.',
      },
    },
    breath: {
      tells: [
        'It takes a deep breath, baring its throat, and the air crackles with frost.',
        'Its throat swells with a deep breath. Your eyelashes freeze.',
      ],
      lands: 'The blast of cold goes through you like a nail.',
      works: {
        attack: [
          'You run straight into the blast. It parts around your furs, and there is the throat.',
          'Your furs go white and stiff, but you are through, and under its jaw.',
        ],
        dodge: [
          'You throw yourself flat, and winter passes overhead. In furs, you might have struck.',
        ],
        block: [
          'You crouch behind the shield until the blast is spent. In furs, you might have struck.',
        ],
        idle: ['The blast parts around your furs.'],
      },
      fails: {
        attack: 'You run into the blast with no furs to turn it.',
        block: 'You have no shield to shelter behind.',
      },
    },
    open: {
      tells: [
        'It stumbles, off balance, with its flank wide open.',
        'It is off balance, and for a moment its ribs are bare.',
      ],
      lands: 'It swats you for your trouble.',
      works: {
        attack: ['You lunge.', 'You swing with both hands.'],
        dodge: ['You dodge nothing, beautifully. The chance is gone.'],
        block: ['You guard against nothing, and the chance is gone.'],
        idle: ['It finds its feet again.'],
      },
    },
  },
};
