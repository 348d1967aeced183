export { RobotRace, type RobotRaceProps } from './robot-race.js';
