import { raceOdds } from '@games/core/robot-race';
import type { ReactElement } from 'react';
import { BOTH, type Race } from './race.js';
import { Portrait } from './robot-art.js';

/** The first robot's chance in whole percent. Only a certainty is shown as one. */
function percentOf({ view, isDealt }: Race): number {
  // Solving the race for a placeholder would be wasted work, and on the server at that.
  if (!isDealt) return 50;
  const percent = Math.round(raceOdds(view)[0] * 100);
  return view.firstHome === null ? Math.min(Math.max(percent, 1), 99) : percent;
}

export function Scoreboard({ race }: { race: Race }): ReactElement {
  const { view, t } = race;
  const percent = percentOf(race);
  const percents = [percent, 100 - percent] as const;
  const chances = BOTH.map((index) =>
    t('chance', { name: view.robots[index].name, percent: percents[index] }),
  );

  return (
    <>
      <div className="gm:grid gm:grid-cols-2 gm:gap-2">
        {BOTH.map((index) => {
          const { name, driver, points } = view.robots[index];
          return (
            <div
              key={index}
              className="gm-score"
              role="group"
              aria-label={name}
              aria-current={view.turn === index}
              data-robot={index}
            >
              <Portrait index={index} />
              <div className="gm:min-w-0 gm:flex-1 gm:text-text">
                <p className="gm:truncate gm:text-sm gm:font-semibold" title={name}>
                  {name}
                </p>
                <p className="gm:truncate gm:text-xs gm:text-muted" title={t(driver)}>
                  {t(driver)}
                </p>
              </div>
              <span
                className="gm:text-lg gm:font-bold gm:whitespace-nowrap gm:text-text"
                role="img"
                aria-label={t('points', { count: points })}
                dir="ltr"
              >
                {points}
              </span>
            </div>
          );
        })}
      </div>
      <div role="img" aria-label={[t('odds'), ...chances].join('. ')}>
        <p className="gm:flex gm:justify-between gm:gap-2 gm:text-xs gm:whitespace-nowrap">
          <b>{t('percent', { percent })}</b>
          <span className="gm:truncate gm:text-muted">{t('odds')}</span>
          <b>{t('percent', { percent: percents[1] })}</b>
        </p>
        <svg className="gm-odds">
          <rect data-robot={1} width="100%" height={8} />
          <rect data-robot={0} x="-1%" y={-4} width={`${percent * 1.02}%`} height={16} />
        </svg>
      </div>
    </>
  );
}
