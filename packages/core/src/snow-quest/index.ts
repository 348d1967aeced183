export { snowQuest } from './game.js';
export { createInterpreter } from './interpreter.js';
export { snowQuestLabels } from './labels.js';
export { createSnowQuestSession } from './session.js';
export type * from './session-types.js';
export { snowQuestStory } from './story/index.js';
export type * from './types.js';
