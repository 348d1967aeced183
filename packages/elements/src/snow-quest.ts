import { SnowQuest } from '@games/react/snow-quest';
import { defineTag } from './define.js';
import { shippedLanguages } from './extras.js';

defineTag('games-snow-quest', SnowQuest, {
  attributes: { difficulty: 'text', volume: 'number' },
  languages: shippedLanguages('snowQuestLabels'),
});
