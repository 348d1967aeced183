export type { SnowQuestProps } from './context.js';
export { SnowQuest } from './snow-quest.js';
