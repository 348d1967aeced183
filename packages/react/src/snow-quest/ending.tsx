import type { ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { Result } from '../kit/result.js';
import type { SnowQuestScreen } from './screen.js';

export function Ending(props: { screen: SnowQuestScreen; onUndo: () => void }): ReactElement {
  const { view, aids, controls, t } = props.screen;
  const heading = t(view.status === 'won' ? 'wonHeading' : 'lostHeading');
  const figures = [
    t('points', { count: view.score, max: view.maxScore }),
    t('turnsTaken', { count: view.turns }),
    t('hintsUsed', { count: aids.hints }),
  ].join(' · ');
  const hearts = '♥'.repeat(view.health).padEnd(view.maxHealth, '♡');

  return (
    <Result
      screen={props.screen}
      heading={heading}
      share={`${t('title')} (${t(view.difficulty)}): ${heading}\n${hearts} ${view.ending?.title}\n${figures}`}
      actions={
        view.status === 'lost' &&
        controls.undo && <Button onClick={props.onUndo}>{t('undo')}</Button>
      }
    >
      {figures}
    </Result>
  );
}
