export { describeRace } from './describe.js';
export { robotRace } from './game.js';
export { raceLandings } from './grid.js';
export { robotRaceLabels } from './labels.js';
export { raceOdds } from './odds.js';
export { racePercents } from './percents.js';
export { reviewRace, type RobotRaceReview, type RobotRaceReviewTurn } from './review.js';
export { lonePlayer } from './result.js';
export { createRobotRaceSession } from './session.js';
export type { RobotRaceCommand, RobotRaceRun, RobotRaceSession } from './session-types.js';
export type {
  Robot,
  RobotDriver,
  RobotFacing,
  RobotIndex,
  RobotLanding,
  RobotOptions,
  RobotRaceEvent,
  RobotRaceMove,
  RobotRaceOptions,
  RobotRaceSetup,
  RobotRaceView,
  RobotRoll,
  RobotSquare,
  RobotTurn,
} from './types.js';
