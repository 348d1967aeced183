'use client';

import type { RobotIndex, RobotTurn } from '@games/core/robot-race';
import { definePart, Part } from '../kit/parts/part.js';
import { useRace } from './context.js';
import { Axes, Grid } from './grid.js';
import { Landings } from './landings.js';
import { SIDE } from './layout.js';
import { Attempt, Points, Trail } from './marks.js';
import { named } from './names.js';
import { BOTH, canSteer, FACINGS, turnOf } from './race.js';
import { Racer } from './racer.js';
import { aimOf, steersTo } from './steering.js';

const LAYER = { viewBox: `0 0 ${SIDE} ${SIDE}`, overflow: 'visible' };

/** How many squares a robot sets out across. It gets no further than the first one off the grid. */
function hopsOf({ steps, target }: RobotTurn, size: number): number {
  return steps - Math.max(0, target.x - size - 1, target.y - size - 1);
}

/** The grid and all that is on it. The stylesheet acts out the turn named by the data attributes. */
export const Board = definePart(function Board(host) {
  const root = useRace();
  const { state, exhibit, t } = root;
  const { last } = state;
  const view = exhibit?.view ?? named(state.view, root.names);
  const { size } = view;
  const turns = exhibit?.turns ?? state.game.log.map(turnOf);
  const acted = !exhibit && 'events' in last ? turnOf(last) : undefined;
  const isSteering = !exhibit && canSteer(state);
  const aimed = isSteering ? aimOf(root) : exhibit?.best;

  const standing = (index: RobotIndex): string => {
    const { name, x, y, facing, points } = view.robots[index];
    return t('standing', { name, x, y, facing: t(facing), count: points });
  };

  return (
    <Part name="board" {...host}>
      <div className="gm-track" dir="ltr" translate="no">
        <svg
          className="gm-race"
          role="img"
          aria-label={t('grid', { size, first: standing(0), second: standing(1) })}
          data-speed={root.autoplay.speed}
          data-facing={acted?.facing}
          data-hops={acted && hopsOf(acted, size)}
        >
          <Axes size={size} />
          <svg {...LAYER}>
            <Grid size={size} isGoalTaken={view.firstHome !== null} />
            {turns.map((turn, index) => {
              const isNew = !!acted && index === turns.length - 1;
              return (
                turn.type === 'moved' && <Trail key={index} turn={turn} size={size} isNew={isNew} />
              );
            })}
            {acted && acted.type !== 'moved' && <Attempt turn={acted} size={size} />}
          </svg>
          {FACINGS.filter((facing) => isSteering || facing === aimed).map((facing) => (
            <Landings
              key={facing}
              view={view}
              facing={facing}
              isAimed={facing === aimed}
              {...(isSteering && steersTo(facing, root))}
            />
          ))}
          <svg {...LAYER}>
            {BOTH.map((index) => {
              const act = acted?.robot === index ? acted.type : undefined;
              const aim = view.turn === index ? aimed : undefined;
              // A new key starts the animation again.
              const key = `${index} ${act ? last.serial : ''}`;
              return <Racer key={key} view={view} index={index} act={act} aimed={aim} />;
            })}
          </svg>
          {acted && !view.robots[acted.robot].home && (
            <Points key={last.serial} turn={acted} size={size} t={t} />
          )}
        </svg>
      </div>
    </Part>
  );
});
