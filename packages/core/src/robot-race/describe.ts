import type { Formatter } from '../engine/wording.js';
import type { robotRaceLabels } from './labels.js';
import type { RobotRaceEvent } from './types.js';

/**
 * The lines that report these events: the standings and arrivals at the end of each round, and the
 * result at the end of the race. A turn in the middle of a round has none.
 */
export function describeRace(
  events: readonly RobotRaceEvent[],
  format: Formatter<typeof robotRaceLabels>,
): string[] {
  return events.flatMap((event) => {
    if (event.type === 'over') {
      const { robots, firstHome, mostPoints } = event;
      return [
        format('gameOver'),
        format('firstHome', { name: robots[firstHome].name }),
        mostPoints === null
          ? format('pointsTied')
          : format('mostPoints', { name: robots[mostPoints].name }),
      ];
    }
    if (event.type !== 'round') return [];

    const { robots, ahead } = event;
    const standings = [format('move')];
    const arrivals: string[] = [];
    for (const index of event.raced) {
      const { name, x, y, facing, points: count, home } = robots[index];
      standings.push(format('standing', { name, x, y, facing: format(facing), count }));
      if (home) arrivals.push(format('arrived', { name, count }));
    }
    if (robots.some(({ home }) => home)) return [...standings, ...arrivals];
    const lead = ahead === null ? format('level') : format('ahead', { name: robots[ahead].name });
    return [...standings, lead];
  });
}
