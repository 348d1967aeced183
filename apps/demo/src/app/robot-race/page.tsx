import type { ReactElement } from 'react';
import { RobotRacePlayground } from '../../games/robot-race/playground.js';
import { gameMetadata, GamePage } from '../../playground/game-page.js';

export const metadata = gameMetadata('robot-race');

const RULES = {
  'The aim':
    'Two robots race from the bottom left to the top right. The result names the first home, and the one with more points.',
  'A turn':
    'A robot rolls one, two or three steps along its facing: up, right or diagonal. Then it gets a new facing at random.',
  Points:
    'A free square scores its x + y. If the rival is there, the robot stays and loses that much. Aiming off the grid wastes the turn.',
  Drivers:
    'The dice keep the facing that they are given. A player may steer before each roll, and the perfect driver always steers best.',
};

export default function RobotRacePage(): ReactElement {
  return <GamePage id="robot-race" Playground={RobotRacePlayground} rules={RULES} />;
}
