import { RobotRace } from '@games/react/robot-race';
import { defineTag } from './define.js';
import { shippedLanguages } from './extras.js';

defineTag('games-robot-race', RobotRace, {
  attributes: { robots: 'json', size: 'number', rolls: 'json' },
  languages: shippedLanguages('robotRaceLabels'),
});
