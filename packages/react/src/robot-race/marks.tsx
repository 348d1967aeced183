import type { RobotTurn } from '@games/core/robot-race';
import type { ReactElement } from 'react';
import { inPercent, middleOf } from './layout.js';
import type { Wording } from './race.js';
import { signed } from './words.js';

export function Trail(props: { turn: RobotTurn; size: number; isNew: boolean }): ReactElement {
  const { turn, size, isNew } = props;
  // The two trails run side by side where the robots took the same way.
  const aside = turn.robot ? 2 : -2;
  const [x, y] = middleOf(turn.from, size);
  return (
    <g className="gm-trail" data-robot={turn.robot} transform={`translate(${aside} ${aside})`}>
      <path
        d={`M${x} ${y}L${middleOf(turn.target, size).join()}`}
        pathLength={1}
        data-new={isNew || undefined}
      />
      <circle cx={x} cy={y} r={3.5} />
    </g>
  );
}

/** Where a robot that stayed put was aiming. It has turned since, so its facing no longer tells. */
export function Attempt({ turn, size }: { turn: RobotTurn; size: number }): ReactElement {
  const { from, target } = turn;
  const over = Math.max(0, target.x - size - 0.5, target.y - size - 0.5);
  const end = {
    x: target.x - over * Math.sign(target.x - from.x),
    y: target.y - over * Math.sign(target.y - from.y),
  };
  const [start, stop] = [middleOf(from, size).join(), middleOf(end, size).join()];
  return (
    <g className="gm:stroke-bad" strokeWidth={2}>
      <path d={`M${start}L${stop}`} strokeDasharray="4 4" />
      <path d={`M${stop}m-4-4l8 8m0-8l-8 8`} />
    </g>
  );
}

/** What the turn earned, floating up from the square that it aimed at. */
export function Points(props: { turn: RobotTurn; size: number; t: Wording }): ReactElement {
  const { turn, size, t } = props;
  const isOffGrid = turn.type === 'off-grid';
  const square = isOffGrid ? turn.from : turn.target;
  // Words run towards the middle, so that they stay on the board.
  const inwards = square.x > size / 2 ? 'end' : 'start';
  return (
    <text
      className="gm-points"
      data-act={turn.type}
      textAnchor={isOffGrid ? inwards : undefined}
      {...inPercent({ x: square.x, y: Math.min(square.y + 0.6, size + 0.2) }, size)}
    >
      {isOffGrid ? t('offGrid') : signed(turn.points)}
    </text>
  );
}
