import { raceLandings, type RobotFacing, type RobotRaceView } from '@games/core/robot-race';
import type { DOMAttributes, ReactElement } from 'react';
import { inPercent, isFine } from './layout.js';
import { signed } from './words.js';

interface LandingsProps extends DOMAttributes<Element> {
  view: RobotRaceView;
  facing: RobotFacing;
  isAimed: boolean;
}

/** The three squares that a facing may land on, with what each is worth. */
export function Landings({ view, facing, isAimed, ...handlers }: LandingsProps): ReactElement {
  const { size } = view;
  const side = `${90 / size}%`;

  return (
    <g
      className="gm-landings"
      data-robot={view.turn}
      data-aimed={isAimed || undefined}
      data-fine={isFine(size) || undefined}
      {...handlers}
    >
      {raceLandings(view, facing).map(
        ({ type, target, points }, index) =>
          type !== 'off-grid' && (
            <g key={index} data-bump={type === 'bumped' || undefined}>
              <rect
                {...inPercent({ x: target.x - 0.45, y: target.y + 0.45 }, size)}
                width={side}
                height={side}
                rx={`${15 / size}%`}
              />
              {type === 'moved' && points < size * 2 && (
                <text {...inPercent(target, size)}>{signed(points)}</text>
              )}
            </g>
          ),
      )}
    </g>
  );
}
