import { dateOf, type DailyState } from '@games/core/session';
import { useEffect, useState, type ReactElement } from 'react';
import { useRoot } from '../root/context.js';
import { Share } from '../share.js';
import { Calendar } from './daily-panel-calendar.js';
import { ScoreChart } from './daily-panel-chart.js';
import { RecordFile } from './daily-panel-file.js';
import { describeAids, describeDay, describeOutcome } from './words.js';

const TOTALS = [
  ['daysPlayed', 'played'],
  ['daysWon', 'won'],
  ['currentStreak', 'streak'],
  ['bestStreak', 'bestStreak'],
] as const;

/** All that the results panel holds. */
export function Results(props: { daily: DailyState; puzzleId: string | undefined }): ReactElement {
  const { daily, puzzleId } = props;
  const root = useRoot();
  const { t } = root;
  const shared = describeDay(root, puzzleId);

  return (
    <>
      <div className="gm-days">
        <div>
          <dl className="gm:grid gm:grid-cols-4 gm:text-center">
            {TOTALS.map(([label, total]) => (
              <div key={total} className="gm:flex gm:flex-col-reverse gm:justify-end">
                <dt className="gm:text-xs gm:text-muted">{t(label)}</dt>
                <dd className="gm:text-xl gm:font-bold">{daily[total]}</dd>
              </div>
            ))}
          </dl>
          {daily.result && shared && (
            <div className="gm-row gm:rounded-control gm:bg-tint gm:p-2">
              <div className="gm:flex-1 gm:text-sm">
                <p className="gm:font-semibold">{describeOutcome(daily.result, root)}</p>
                <p className="gm:text-muted">{describeAids(daily.result.stats, t)}</p>
              </div>
              <Share key={shared} text={shared} />
            </div>
          )}
          <ScoreChart daily={daily} />
        </div>
        <Calendar daily={daily} today={dateOf(Date.now())} />
      </div>
      <div className="gm-row">
        <NextPuzzle />
        <RecordFile daily={daily} />
      </div>
    </>
  );
}

function NextPuzzle(): ReactElement {
  const { t } = useRoot();
  const now = useNow();
  return (
    <p className="gm:flex-1 gm:text-sm" role="timer">
      {t('nextPuzzle', { time: timeToMidnight(now) })}
    </p>
  );
}

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => {
      setNow(Date.now());
    }, 1000);
    return () => {
      clearInterval(timer);
    };
  }, []);
  return now;
}

/** Hours, minutes and seconds. On the day of a clock change there may be 25 hours. */
function timeToMidnight(now: number): string {
  const seconds = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}
