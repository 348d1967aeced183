// The labels come first, where a bundle has them beside the story's prose and compresses them best.
export { snowQuestLabels } from './labels.js';
export { snowQuest } from './game.js';
export { createInterpreter } from './interpreter.js';
export type * from './types.js';
export { createSnowQuestSession } from './session.js';
export type * from './session-types.js';
