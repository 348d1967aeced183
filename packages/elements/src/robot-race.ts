import { RobotRace } from '@games/react/robot-race';
import { json, number } from './attributes.js';
import { defineTag } from './define-tag.js';

defineTag('games-robot-race', {
  Card: RobotRace,
  table: 'robotRaceLabels',
  attributes: { robots: json, size: number, rolls: json },
});
