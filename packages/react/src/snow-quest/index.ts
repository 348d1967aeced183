export { SnowQuest, type SnowQuestProps } from './snow-quest.js';
