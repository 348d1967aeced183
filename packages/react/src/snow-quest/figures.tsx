'use client';

import { FigureList } from '../kit/parts/figures.js';
import { definePart } from '../kit/parts/part.js';
import { useSnowQuest } from './context.js';
import { Gauge, Hearts } from './gauges.js';

/** The hearts, the cold, the score and the turns. */
export const Figures = definePart(function Figures(host) {
  const { state, t } = useSnowQuest();
  const { view } = state;
  // Frostbite eases the cold for one who lives through it, which would hide the cause of a death.
  const isFrozen = view.ending?.id === 'frozen';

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
            value={isFrozen ? view.maxCold : view.cold}
            max={view.maxCold}
            isUrgent={isFrozen || view.mood === 'freezing'}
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
