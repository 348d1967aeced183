'use client';

import { definePart } from '../kit/parts/part.js';
import { ResultPanel } from '../kit/parts/result.js';
import { useHangman } from './context.js';

/** The ending, with its figures and what to do next. It draws nothing during play. */
export const Result = definePart(function Result(host) {
  const { state, t } = useHangman();
  const { view, stats, game } = state;
  if (view.status === 'playing') return null;

  const heading = t(view.status === 'won' ? 'wonHeading' : 'lostHeading');
  const figures = [
    t('guessesMade', { count: view.guesses }),
    t('missesMade', { count: view.misses }),
    t('hintsUsed', { count: stats.hints }),
  ].join(' · ');
  // Hits and misses in order tell the story, and spoil no letter.
  const marks = game.guesses.map(({ type }) => (type === 'hit' ? '●' : '○')).join('');
  const { length } = game.results;
  const missed = game.results.filter(({ won }) => !won);

  return (
    <ResultPanel
      heading={heading}
      share={`${t('title')}: ${heading}\n${marks}\n${figures}`}
      {...host}
    >
      <p>{figures}</p>
      {game.isListEnded && (
        <div className="gm:mt-2 gm:text-text">
          <p>{t('listEnded', { wins: length - missed.length, length })}</p>
          {missed.length > 0 && (
            <p className="gm:font-semibold">
              {t('wordsMissed', { words: missed.map(({ word }) => word).join(', ') })}
            </p>
          )}
        </div>
      )}
    </ResultPanel>
  );
});
