import type { Seats } from '../engine/seats.js';
import type { RobotRaceMove, RobotRaceOptions, RobotRaceSetup, RobotRaceView } from './types.js';

/** In a room, a seat is a robot's index. The first robot home wins, while the other still races. */
export const seats: Seats<RobotRaceOptions, RobotRaceSetup, unknown, RobotRaceMove, RobotRaceView> =
  {
    count: 2,
    turn: ({ turn }) => turn,
    result: ({ firstHome, robots }, seat) =>
      firstHome === null ? undefined : { won: seat === firstHome, score: robots[seat]?.points },
    autoMove({ robots }, seat) {
      const players = robots.map(({ driver }) => driver === 'player');
      return players.includes(true) && !players[seat] ? 'roll' : undefined;
    },
    fresh: { rolls: [] },
    // A dozen rolls would give away the 32 bits of an ordinary seed.
    isGuessable: ({ rolls, dice }) => !rolls.length && typeof dice === 'number',
  };
