'use client';

import { racePercents, type RobotIndex } from '@games/core/robot-race';
import type { ReactElement } from 'react';
import { definePart, Part } from '../kit/parts/part.js';
import { useRace } from './context.js';
import { BOTH } from './race.js';
import { Portrait } from './robot-art.js';

/** The two robots' points, and a bar of the live odds. It draws nothing beside the set-up form. */
export const Scores = definePart(function Scores(host) {
  if (useRace().state.game.isSettingUp) return null;
  return (
    <Part name="scores" {...host}>
      <Score index={0} />
      <Score index={1} />
      <Odds />
    </Part>
  );
});

function Score({ index }: { index: RobotIndex }): ReactElement {
  const { state, names, t } = useRace();
  const { driver, points } = state.view.robots[index];
  const name = names[index];
  const isTurn = state.view.turn === index;
  const who = state.room?.seat === index ? t('you') : state.room?.names[index] || t(driver);

  return (
    <div
      className="gm-part"
      data-part="score"
      data-state={isTurn ? 'turn' : 'waiting'}
      role="group"
      aria-label={name}
      aria-current={isTurn}
    >
      <Portrait index={index} />
      <div className="gm:min-w-0 gm:flex-1">
        <p className="gm:truncate gm:text-sm gm:font-semibold" title={name} translate="no">
          {name}
        </p>
        <p className="gm:truncate gm:text-xs gm:text-muted" title={who}>
          {who}
        </p>
      </div>
      <span
        className="gm:text-lg gm:font-bold gm:whitespace-nowrap"
        role="img"
        aria-label={t('points', { count: points })}
        dir="ltr"
      >
        {points}
      </span>
    </div>
  );
}

function Odds(): ReactElement {
  const { state, names, t } = useRace();
  // Solving the race for a placeholder would be wasted work, and on the server at that.
  const percents = state.isPlaceholder ? ([50, 50] as const) : racePercents(state.view);
  const chances = BOTH.map((index) =>
    t('chance', { name: names[index], percent: percents[index] }),
  );

  return (
    <div className="gm:w-full" role="img" aria-label={[t('odds'), ...chances].join('. ')}>
      <p className="gm:flex gm:justify-between gm:gap-2 gm:text-xs gm:whitespace-nowrap">
        <b>{t('percent', { percent: percents[0] })}</b>
        <span className="gm:truncate gm:text-muted">{t('odds')}</span>
        <b>{t('percent', { percent: percents[1] })}</b>
      </p>
      <svg className="gm-odds">
        <rect data-robot={1} width="100%" height={8} />
        <rect data-robot={0} x="-1%" y={-4} width={`${percents[0] * 1.02}%`} height={16} />
      </svg>
    </div>
  );
}
