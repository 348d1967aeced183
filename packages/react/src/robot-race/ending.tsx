import type { ReactElement } from 'react';
import { Result } from '../kit/result.js';
import type { Race } from './race.js';

export function Ending({ race }: { race: Race }): ReactElement {
  const { view, aids, t } = race;
  const { robots, firstHome, mostPoints } = view;
  const heading = t('firstHome', { name: robots[firstHome ?? 0].name });
  const richer =
    mostPoints === null ? t('pointsTied') : t('mostPoints', { name: robots[mostPoints].name });
  const figures = [
    ...robots.map(({ name, points }) => t('score', { name, count: points })),
    t('rounds', { count: view.round }),
    aids.hints && t('hintsUsed', { count: aids.hints }),
    aids.undos && t('takenBack', { count: aids.undos }),
  ]
    .filter(Boolean)
    .join(' · ');

  return (
    <Result
      screen={race}
      heading={heading}
      share={[t('title'), heading, richer, figures].join('\n')}
    >
      <p className="gm:font-semibold gm:text-text">{richer}</p>
      <p>{figures}</p>
    </Result>
  );
}
