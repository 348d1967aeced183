import { snowQuestStory } from '@games/core/snow-quest';
import garden from '../../../../adventures/garden.json' with { type: 'json' };
import lighthouse from '../../../../adventures/lighthouse.json' with { type: 'json' };
import { textOf } from './json.js';

// The schema's path holds only in this project.
const draftOf = (story: object): string => textOf({ ...story, $schema: undefined });

export const FIRST_DRAFT = draftOf(garden);

/** The stories to start from, by name. */
export const STARTERS = {
  'Three places': FIRST_DRAFT,
  [lighthouse.title]: draftOf(lighthouse),
  [snowQuestStory.title]: draftOf(snowQuestStory),
};
