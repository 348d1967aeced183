import { commonLabels, historyLabels } from '../engine/common-labels.js';

/** The English words of SnowQuest's frame. The story and the parser are always in English. */
export const snowQuestLabels = {
  ...commonLabels,
  ...historyLabels,
  title: 'SnowQuest',
  rules:
    'Explore the valley, talk to everyone, and gather gear good enough to slay the monster. Type what you want to do, such as "north", "take axe" or "talk to trapper". Cold builds outdoors and ends in frostbite: shelter, fire and warm clothes hold it off, and food heals. Looking and asking for help cost no time.',
  health: 'Health',
  cold: 'Cold',
  score: 'Score',
  turns: 'Turns',
  backpack: 'Backpack',
  map: 'Map',
  journal: 'Journal',
};
