'use client';

import { formatTime } from '@games/core/session';
import { useState } from 'react';
import { Button } from '../kit/button.js';
import { definePart } from '../kit/parts/part.js';
import { ResultPanel } from '../kit/parts/result.js';
import { ReviewButton } from '../kit/parts/review.js';
import { Dotted } from '../kit/unseen.js';
import { useFloodIt } from './context.js';
import { sharedIdLine } from './shared-id.js';
import { Solution } from './solution.js';
import { describeFlooded } from './words.js';

/** The ending, with its figures, or in its place the best solution. It draws nothing during play. */
export const Result = definePart(function Result(host) {
  const root = useFloodIt();
  const { state, controls, t } = root;
  const { view, stats, last, save } = state;
  // The solution gives way when the match next changes.
  const [solvedFor, setSolvedFor] = useState<object>();
  if (view.status === 'playing') return null;

  if (save && solvedFor === last) {
    const close = (): void => {
      setSolvedFor(undefined);
    };
    return <Solution save={save} onClose={close} {...host} />;
  }

  const isWon = view.status === 'won';
  const heading = t(isWon ? 'wonHeading' : 'lostHeading');
  const over = view.movesUsed - view.par;
  const standing = over > 0 ? 'overPar' : over < 0 ? 'underPar' : 'onPar';
  const figures = [
    isWon ? t(standing, { count: Math.abs(over) }) : describeFlooded(view, t),
    t('hintsUsed', { count: stats.hints }),
    t('undosUsed', { count: stats.undos }),
  ];
  const shared = [t('movesMade', { count: view.movesUsed }), ...figures];
  if (controls.timer) shared.push(formatTime(stats.elapsedMs));
  const lines = [`${t('title')}: ${heading}`, shared.join(' · ')];
  const idLine = sharedIdLine(root);
  if (idLine) lines.push(idLine);

  return (
    <ResultPanel
      heading={heading}
      share={lines.join('\n')}
      puzzleId={idLine}
      actions={
        <div className="gm-links gm-row">
          <ReviewButton />
          {controls.solution && (
            <Button
              onClick={() => {
                setSolvedFor(last);
              }}
            >
              {t('showSolution')}
            </Button>
          )}
        </div>
      }
      {...host}
    >
      <Dotted>{figures.join(' · ')}</Dotted>
    </ResultPanel>
  );
});
