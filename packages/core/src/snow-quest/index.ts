export { snowQuestLabels } from './labels.js';
export type * from './types.js';
