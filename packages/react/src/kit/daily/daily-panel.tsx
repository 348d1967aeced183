import type { DailyState } from '@games/core/session';
import type { ReactElement } from 'react';
import { useRoot } from '../root/context.js';
import { Share } from '../share.js';
import { Calendar } from './daily-panel-calendar.js';
import { ScoreChart } from './daily-panel-chart.js';
import { RecordFile } from './daily-panel-file.js';
import { NextPuzzle } from './daily-panel-next.js';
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
  const { state, t } = root;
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
        </div>
        <Calendar daily={daily} />
        <ScoreChart daily={daily} />
      </div>
      <div className="gm-row">
        <NextPuzzle daily={daily} />
        {/* A contest's results are its server's. */}
        {!state.contest && <RecordFile daily={daily} />}
      </div>
    </>
  );
}
