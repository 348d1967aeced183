import { SnowQuest } from '@games/react/snow-quest';
import { number, text } from './attributes.js';
import { defineTag } from './define-tag.js';

defineTag('games-snow-quest', {
  Card: SnowQuest,
  table: 'snowQuestLabels',
  attributes: { difficulty: text, volume: number },
});
