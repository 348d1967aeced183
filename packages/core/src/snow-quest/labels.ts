import { adventureLabels } from '../adventure/labels.js';
import { labels } from './story/labels.js';

/** The English words of SnowQuest's frame. The story and the parser are always in English. */
export const snowQuestLabels = { ...adventureLabels, title: 'SnowQuest', cold: 'Cold', ...labels };
