import { raceLandings, type RobotFacing, type RobotRaceView } from '@games/core/robot-race';
import type { ReactElement } from 'react';
import { onSquare } from './layout.js';
import { FACINGS } from './race.js';
import type { Steering } from './use-steering.js';

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** The three squares that each facing may land on, with what each is worth. */
export function Landings(props: { view: RobotRaceView; steering: Steering }): ReactElement {
  const { view, steering } = props;
  const squares = (facing: RobotFacing): ReactElement[] =>
    raceLandings(view, facing)
      .filter(({ type }) => type !== 'off-grid')
      .map(({ type, target, points }, index) => (
        <g
          key={index}
          data-bump={type === 'bumped' || undefined}
          transform={onSquare(target, view.size)}
        >
          <rect x={-18} y={-18} width={36} height={36} rx={6} />
          {type === 'moved' && points < view.size * 2 && <text>{signed(points)}</text>}
        </g>
      ));

  return (
    <g data-robot={view.turn}>
      {FACINGS.map((facing) => (
        <g
          key={facing}
          className="gm-landings"
          data-aimed={facing === steering.aimed || undefined}
          {...steering.handlers(facing)}
        >
          {squares(facing)}
        </g>
      ))}
    </g>
  );
}
