export { surveyBoard, type FloodItSurvey } from './area.js';
export { formatBoard, parseBoard, type FloodItBoard } from './board.js';
export { floodIt, type FloodItEvent, type FloodItView } from './game.js';
export { floodItLabels } from './labels.js';
export { floodOrder } from './order.js';
export { reviewFlood, type FloodItReview, type FloodItReviewMove } from './review.js';
export { createFloodItSession } from './session.js';
export type { FloodItMarks, FloodItRun, FloodItSession } from './session-types.js';
export type { FloodItDifficulty, FloodItOptions, FloodItSetup } from './setup.js';
export {
  solve,
  solveAsync,
  type FloodItSolution,
  type FloodItSolveAsyncOptions,
  type FloodItSolveOptions,
} from './solve.js';
export type { FloodItProgressOptions } from './solver/slices.js';
