export { checkStory, type StoryCheck } from './check/check-story.js';
export type { StoryProblem } from './check/problem.js';
export { createAdventure } from './create.js';
export type { AdventureGame } from './game.js';
export { adventureLabels } from './labels.js';
export { adventureReplies } from './replies.js';
export type * from './story/types.js';
export type * from './types.js';
