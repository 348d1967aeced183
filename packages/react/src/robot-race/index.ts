export type { RobotRaceProps } from './context.js';
export { RobotRace } from './robot-race.js';
