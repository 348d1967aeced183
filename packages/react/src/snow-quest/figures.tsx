'use client';

import { FigureList } from '../kit/parts/figures.js';
import { definePart } from '../kit/parts/part.js';
import { useSnowQuest } from './context.js';
import { Gauge, Hearts } from './gauges.js';

/** The hearts, the cold, the score and the turns. */
export const Figures = definePart(function Figures(host) {
  const { state, t } = useSnowQuest();
  const { view } = state;
  const cold = view.coldGauge ?? view.cold;

  return (
    <FigureList
      figures={[
        [
          t('health'),
          <Hearts key="" label={t('health')} value={view.health} max={view.maxHealth} t={t} />,
        ],
        [
          t('cold'),
          <Gauge
            key=""
            label={t('cold')}
            value={cold}
            max={view.maxCold}
            isUrgent={cold >= view.maxCold || view.mood === 'freezing'}
            t={t}
          />,
        ],
        [t('score'), view.score],
        [t('turns'), view.turns],
      ]}
      {...host}
    />
  );
});
