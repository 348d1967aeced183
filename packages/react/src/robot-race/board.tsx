import type { RobotFacing, RobotIndex, RobotRaceView, RobotTurn } from '@games/core/robot-race';
import type { ReactElement, Ref } from 'react';
import { Grid } from './grid.js';
import { Landings, signed } from './landings.js';
import { MARGIN, middleOf, onSquare, SIDE } from './layout.js';
import { BOTH, turnOf, type Race, type Wording } from './race.js';
import { RobotArt } from './robot-art.js';
import type { Steering } from './use-steering.js';

interface BoardProps {
  race: Race;
  /** Given while a player is to steer. */
  steering: Steering | undefined;
  speed: number;
  boardRef: Ref<SVGSVGElement>;
}

/** How many squares a robot sets out across. It gets no further than the first one off the grid. */
function hopsOf({ steps, target }: RobotTurn, size: number): number {
  return steps - Math.max(0, target.x - size - 1, target.y - size - 1);
}

/** The grid and all that is on it. The stylesheet acts out the turn named by the data attributes. */
export function Board({ race, steering, speed, boardRef }: BoardProps): ReactElement {
  const { view, match, last, t } = race;
  const { size } = view;
  const turns = match.history.map(turnOf);
  const acted = last.type === 'play' || last.type === 'redo' ? turnOf(last) : undefined;
  const standing = (index: RobotIndex): string => {
    const { name, x, y, facing, points } = view.robots[index];
    return t('standing', { name, x, y, facing: t(facing), count: points });
  };

  return (
    <svg
      ref={boardRef}
      className="gm-race"
      viewBox={`0 0 ${SIDE + MARGIN + 2} ${SIDE + MARGIN + 2}`}
      role="img"
      aria-label={t('grid', { size, first: standing(0), second: standing(1) })}
      data-speed={speed}
      data-facing={acted?.facing}
      data-hops={acted && hopsOf(acted, size)}
    >
      <g transform={`translate(${MARGIN} 2)`}>
        <Grid size={size} isGoalTaken={view.firstHome !== null} />
        {turns.map(
          (turn, index) =>
            turn.type === 'moved' && (
              <Trail key={index} turn={turn} size={size} isNew={turn === acted} />
            ),
        )}
        {acted && acted.type !== 'moved' && <Attempt turn={acted} size={size} />}
        {steering && <Landings key={turns.length} view={view} steering={steering} />}
        {BOTH.map((index) => {
          const act = acted?.robot === index ? acted.type : undefined;
          const aimed = view.turn === index ? steering?.aimed : undefined;
          // A new key starts the animation again.
          const key = `${index} ${act ? turns.length : ''}`;
          return <Racer key={key} view={view} index={index} act={act} aimed={aimed} />;
        })}
        {acted && !view.robots[acted.robot].home && (
          <Points key={`points ${turns.length}`} turn={acted} size={size} t={t} />
        )}
      </g>
    </svg>
  );
}

function Trail(props: { turn: RobotTurn; size: number; isNew: boolean }): ReactElement {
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
function Attempt({ turn, size }: { turn: RobotTurn; size: number }): ReactElement {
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

interface RacerProps {
  view: RobotRaceView;
  index: RobotIndex;
  /** What has just happened to it. */
  act: RobotTurn['type'] | undefined;
  aimed: RobotFacing | undefined;
}

function Racer({ view: { robots, size }, index, act, aimed }: RacerProps): ReactElement {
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

/** What the turn earned, floating up from the square that it aimed at. */
function Points({ turn, size, t }: { turn: RobotTurn; size: number; t: Wording }): ReactElement {
  const isOffGrid = turn.type === 'off-grid';
  const [x, y] = middleOf(isOffGrid ? turn.from : turn.target, size);
  const room = isOffGrid ? 40 : 18;
  return (
    <text
      className="gm-points"
      data-act={turn.type}
      x={Math.min(Math.max(x, room), SIDE - room)}
      y={Math.max(y - SIDE / size / 2 - 4, 12)}
    >
      {isOffGrid ? t('offGrid') : signed(turn.points)}
    </text>
  );
}
