import type { ReactElement } from 'react';
import { Result } from '../kit/result.js';
import type { HangmanScreen } from './screen.js';
import { isListEnded } from './tally.js';

export function Ending({ screen }: { screen: HangmanScreen }): ReactElement {
  const { view, match, aids, memo, t } = screen;
  const heading = t(view.status === 'won' ? 'wonHeading' : 'lostHeading');
  const figures = [
    t('guessesMade', { count: view.guesses }),
    t('missesMade', { count: view.misses }),
    t('hintsUsed', { count: aids.hints }),
  ].join(' · ');
  // Hits and misses in order tell the story, and spoil no letter.
  const marks = match.history.map(({ events }) => (events[0]?.type === 'hit' ? '●' : '○')).join('');
  const { length } = memo.results;
  const missed = memo.results.filter(({ won }) => !won);

  return (
    <Result
      screen={screen}
      heading={heading}
      share={`${t('title')}: ${heading}\n${marks}\n${figures}`}
    >
      <p>{figures}</p>
      {isListEnded(screen) && (
        <div className="gm:mt-2 gm:text-text">
          <p>{t('listEnded', { wins: length - missed.length, length })}</p>
          {missed.length > 0 && (
            <p className="gm:font-semibold">
              {t('wordsMissed', { words: missed.map(({ word }) => word).join(', ') })}
            </p>
          )}
        </div>
      )}
    </Result>
  );
}
