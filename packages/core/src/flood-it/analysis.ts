export { reviewFlood, type FloodItReview, type FloodItReviewMove } from './review.js';
export {
  solve,
  solveAsync,
  type FloodItSolution,
  type FloodItSolveAsyncOptions,
  type FloodItSolveOptions,
} from './solve.js';
export type { FloodItProgressOptions } from './solver/slices.js';
