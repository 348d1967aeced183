'use client';

import { Button } from '../kit/button.js';
import { definePart } from '../kit/parts/part.js';
import { ResultPanel } from '../kit/parts/result.js';
import { Dotted } from '../kit/unseen.js';
import { useCommandLine } from './command-line.js';
import { hasDanger, isSpectator, useAdventure } from './context.js';
import { ENGLISH } from './english.js';

/** The ending, with its cause, its figures and the ways on. It draws nothing during play. */
export const Result = definePart(function Result(host) {
  const { state, story, controls, t } = useAdventure();
  const { send } = useCommandLine();
  const { view, stats } = state;
  if (!view.ending) return null;

  const isLost = view.status === 'lost';
  const heading = t(isLost ? 'lostHeading' : 'wonHeading');
  const figures = [
    view.maxScore && t('points', { count: view.score, max: view.maxScore }),
    t('turnsTaken', { count: view.turns }),
    t('hintsUsed', { count: stats.hints }),
    stats.undos && t('undosUsed', { count: stats.undos }),
    stats.restores && t('restoresUsed', { count: stats.restores }),
  ]
    .filter(Boolean)
    .join(' · ');
  const level = hasDanger(story) ? ` (${t(view.difficulty)})` : '';
  const ending = [state.result?.picture, view.ending.title].filter(Boolean).join(' ');
  const waysBack = [
    ...(state.can.undo && controls.undo ? (['undo'] as const) : []),
    ...(state.game.hasSave && !isSpectator(state) ? (['restore'] as const) : []),
  ];

  return (
    <ResultPanel
      heading={heading}
      share={`${t('title')}${level}: ${heading}\n${ending}\n${figures}`}
      actions={
        isLost &&
        waysBack.map((command) => (
          <Button
            key={command}
            onClick={() => {
              send(command);
            }}
          >
            {t(command)}
          </Button>
        ))
      }
      {...host}
    >
      <p className="gm:font-semibold gm:text-text" {...ENGLISH}>
        {view.ending.cause ?? view.ending.title}
      </p>
      <p>
        <Dotted>{figures}</Dotted>
      </p>
    </ResultPanel>
  );
});
