import { formatBoard } from '@games/core/flood-it';
import type { ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { Result } from '../kit/result.js';
import type { FloodItScreen } from './screen.js';
import { describeFlooded, formatTime } from './words.js';

interface EndingProps {
  screen: FloodItScreen;
  onShowSolution: () => void;
}

export function Ending({ screen, onShowSolution }: EndingProps): ReactElement {
  const { view, match, aids, session, controls, t } = screen;
  const isWon = view.status === 'won';
  const heading = t(isWon ? 'wonHeading' : 'lostHeading');
  const over = view.movesUsed - view.par;
  const standing = over > 0 ? 'overPar' : over < 0 ? 'underPar' : 'onPar';
  const figures = [
    isWon ? t(standing, { count: Math.abs(over) }) : describeFlooded(view, t),
    t('hintsUsed', { count: aids.hints }),
    t('undosUsed', { count: aids.undos }),
  ];
  const shared = [t('movesMade', { count: view.movesUsed }), ...figures];
  if (controls.timer) shared.push(formatTime(session.stats().elapsedMs));
  const id = t('sharedId', { id: formatBoard(match.setup) });

  return (
    <Result
      screen={screen}
      heading={heading}
      share={`${t('title')}: ${heading}\n${shared.join(' · ')}\n${id}`}
      actions={
        controls.solution && (
          <Button className="gm-reveal" onClick={onShowSolution}>
            {t('showSolution')}
          </Button>
        )
      }
    >
      {figures.join(' · ')}
    </Result>
  );
}
