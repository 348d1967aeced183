import { commonLabels } from '../engine/common-labels.js';

/** The English wording of Robot Race. */
export const robotRaceLabels = {
  ...commonLabels,
  title: 'Robot Race',
  rules:
    'Two robots race to the top right corner. Each turn, a robot rolls 1, 2 or 3 steps along its facing and scores the x+y of the square where it lands. If its rival is there, it stays and loses those points. If the square is off the grid, it just stays. Then it gets a random new facing, which a driver may change before the next roll.',

  welcome: 'Welcome to the Robot Game Simulator!',
  askFirstName: 'Enter the name of the first robot:',
  askFirstFacing: 'Enter the direction of the first robot:',
  askSecondName: 'Enter the name of the second robot:',
  askSecondFacing: 'Enter the direction of the second robot:',
  started: 'Simulation started!',

  up: 'Up',
  right: 'Right',
  diagonal: 'Diag',
  move: 'Move!',
  standing: {
    one: '{name} ({x},{y}) {facing} {count} point',
    other: '{name} ({x},{y}) {facing} {count} points',
  },
  ahead: '{name} ahead!',
  level: 'Both are at the same distance from the goal!',
  arrived: {
    one: '{name} has reached the goal ({count} point)',
    other: '{name} has reached the goal ({count} points)',
  },
  gameOver: 'Game over!',
  firstHome: '{name} arrived first.',
  mostPoints: '{name} has more points.',
  pointsTied: 'The points are tied.',
};
