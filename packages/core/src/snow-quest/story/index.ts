import type { Story } from '../../adventure/story/types.js';
import { answers, asides, containers, figures } from './asides.js';
import { clues } from './clues.js';
import { deeds, endings } from './endings.js';
import { labels } from './labels.js';
import { monster } from './monster.js';
import { music } from './music.js';
import { people } from './people.js';
import { picture } from './pictures.js';
import { map, places, scenery } from './places.js';
import { parserWording, ruleWording } from './replies.js';
import { tasks } from './tasks.js';
import { things } from './things.js';

/** SnowQuest as a story: plain JSON, to read or to start another from. */
export const snowQuestStory: Story = {
  id: 'snow-quest',
  title: 'SnowQuest',
  releasedRules: '43tr8k',
  opening:
    'It is the ninth of June, and it has been snowing since November. They say that a beast called the Rimefang has lain down in this valley, and that there will be no spring while it lives.\n\nYou only came to bring the post. But something has wrecked your sledge, an avalanche has shut the pass, and it seems that nobody else is coming.',
  aim: 'Find gear good enough to slay the Rimefang. The people of the valley know where it is.',
  goal: 'monster',
  start: 'sledge',
  map,
  places,
  things,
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
  people,
  clues,
  tasks,
  deeds,
  endings,
  hazard: {
    name: 'Cold',
    ending: 'frozen',
    storms: true,
    scenery: [
      {
        words: ['fire', 'campfire', 'flames', 'smoke'],
        text: 'It will burn as long as you need it. Come back when you are cold.',
      },
    ],
  },
  darkness: {
    lamp: 'lantern',
    litBy: 'lantern',
    scenery: [
      {
        words: ['dark', 'darkness', 'pitch', 'doorway'],
        text: 'Thick as felt. A lit lantern would deal with it.',
      },
    ],
  },
  monster,
  scenery,
  answers,
  asides,
  containers,
  figures,
  replies: { ...ruleWording, ...parserWording },
  labels,
  pictures: {
    title: picture('title'),
    dark: picture('dark'),
    monster: picture('monster'),
    victory: picture('victory'),
    defeat: picture('defeat'),
  },
  look: { sky: 'night', falling: 'snow' },
  music,
};
