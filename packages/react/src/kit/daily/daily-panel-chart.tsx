import type { DailyState, DayResult } from '@games/core/session';
import type { ReactElement } from 'react';
import { useRoot } from '../root/context.js';

const MOST_RANGES = 7;

interface Bar {
  name: string;
  holds: (result: DayResult) => boolean;
}

/** Equal ranges of whole numbers, which between them hold every winning score. */
function scoreRanges(results: readonly DayResult[]): Bar[] {
  const scores = results.flatMap(({ won, score }) => (won && score !== undefined ? score : []));
  if (scores.length === 0) return [];
  const lowest = Math.floor(Math.min(...scores));
  const span = Math.floor(Math.max(...scores)) - lowest + 1;
  const width = Math.ceil(span / MOST_RANGES);

  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = lowest + index * width;
    return {
      name: width > 1 ? `${from}–${from + width - 1}` : String(from),
      holds: ({ won, score = NaN }) => won && score >= from && score < from + width,
    };
  });
}

/** How many days ended with each score. It is a table, so a screen reader gets the same figures. */
export function ScoreChart({ daily }: { daily: DailyState }): ReactElement {
  const { t } = useRoot();
  const results = Object.values(daily.days);
  if (results.length === 0) {
    return <p className="gm:text-center gm:text-sm gm:text-muted">{t('noResults')}</p>;
  }

  const isUnscoredWin = ({ won, score }: DayResult): boolean => won && score === undefined;
  const bars = scoreRanges(results);
  if (results.some(isUnscoredWin)) bars.push({ name: t('dayWon'), holds: isUnscoredWin });
  bars.push({ name: t('dayLost'), holds: ({ won }) => !won });
  const rows = bars.map(({ name, holds }) => ({
    name,
    count: results.filter(holds).length,
    isMarked: !!daily.result && holds(daily.result),
  }));
  const most = Math.max(...rows.map(({ count }) => count));

  return (
    <table className="gm-scores">
      <caption>{t('scoreChart')}</caption>
      <tbody>
        {rows.map(({ name, count, isMarked }) => (
          <tr key={name} aria-current={isMarked || undefined}>
            <th scope="row">{name}</th>
            <td>
              <svg aria-hidden>
                <rect width={`${(100 * count) / most}%`} height="100%" rx="3" />
              </svg>
              <span>{count}</span>
              <span>{isMarked ? t('thisDay') : ''}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
