import type { RobotFacing, RobotIndex, RobotRaceView, RobotTurn } from '@games/core/robot-race';
import type { ReactElement } from 'react';
import { onSquare } from './layout.js';
import { RobotArt } from './robot-art.js';

interface RacerProps {
  view: RobotRaceView;
  index: RobotIndex;
  /** What has just happened to it. */
  act: RobotTurn['type'] | undefined;
  aimed: RobotFacing | undefined;
}

export function Racer({ view: { robots, size }, index, act, aimed }: RacerProps): ReactElement {
  const robot = robots[index];
  const isSharing = robots.every(({ x, y }) => x === robot.x && y === robot.y);
  const aside = index ? 9 : -9;
  // At the goal they stand side by side, under the flag.
  const place = robot.home
    ? `translate(${aside} 7) scale(.6)`
    : isSharing
      ? `translate(${aside} ${aside}) scale(.72)`
      : '';
  // On a fine grid a robot outgrows its square, or a phone would show only a speck.
  const zoom = Math.max(1, size / 9);
  return (
    <g className="gm-racer" data-robot={index} data-act={act} transform={onSquare(robot, size)}>
      <g>
        <g
          data-facing={robot.home ? undefined : (aimed ?? robot.facing)}
          data-home={robot.home || undefined}
        >
          <g transform={`scale(${zoom}) ${place}`}>
            <RobotArt index={index} />
            {!robot.home && <path className="gm-pointer" d="M0-26l7 9-7-2-7 2z" />}
          </g>
        </g>
      </g>
    </g>
  );
}
