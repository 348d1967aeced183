'use client';

import type { ReactNode } from 'react';
import { FigureList } from '../kit/parts/figures.js';
import { definePart } from '../kit/parts/part.js';
import { hasDanger, useAdventure } from './context.js';
import { Gauge, Hearts } from './gauges.js';

/** The turns, and the hearts, the hazard and the score of a story that has them. */
export const Figures = definePart(function Figures(host) {
  const { state, story, t } = useAdventure();
  const { view } = state;
  const cold = view.coldGauge ?? view.cold;
  const isUrgent = cold >= view.maxCold || view.mood === 'freezing';
  const figures: [isShown: unknown, label: string, figure: ReactNode][] = [
    [
      hasDanger(story),
      t('health'),
      <Hearts key="" label={t('health')} value={view.health} max={view.maxHealth} t={t} />,
    ],
    [
      story.hazard,
      t('cold'),
      <Gauge key="" label={t('cold')} value={cold} max={view.maxCold} isUrgent={isUrgent} t={t} />,
    ],
    [view.maxScore, t('score'), view.score],
    [true, t('turns'), view.turns],
  ];

  return (
    <FigureList
      figures={figures.filter(([isShown]) => isShown).map(([, label, figure]) => [label, figure])}
      {...host}
    />
  );
});
