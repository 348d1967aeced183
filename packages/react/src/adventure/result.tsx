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
  const undos = stats.undos;
  const figures = [
    view.maxScore && t('points', { count: view.score, max: view.maxScore }),
    t('turnsTaken', { count: view.turns }),
    t('hintsUsed', { count: stats.hints }),
    undos && t('undosUsed', { count: undos }),
    stats.restores && t('restoresUsed', { count: stats.restores }),
  ]
    .filter(Boolean)
    .join(' · ');
  const hearts = '♥'.repeat(view.health).padEnd(view.maxHealth, '♡');
  const share = hasDanger(story)
    ? `${t('title')} (${t(view.difficulty)}): ${heading}\n${hearts} ${view.ending.title}`
    : `${t('title')}: ${heading}\n${view.ending.title}`;
  const waysBack = [
    ...(state.can.undo && controls.undo ? (['undo'] as const) : []),
    ...(state.game.hasSave && !isSpectator(state) ? (['restore'] as const) : []),
  ];

  return (
    <ResultPanel
      heading={heading}
      share={`${share}\n${figures}`}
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
