import type { DailyState } from '@games/core/session';
import { useEffect, type ReactElement } from 'react';
import { Button } from '../button.js';
import { useRoot, type RootValue } from '../root/context.js';

function describeWait({ status, opensAt }: DailyState, { props, t }: RootValue): string {
  if (status === 'loading') return t('loading');
  if (opensAt === undefined) return t(status === 'failed' ? 'dayFailed' : 'dayOff');
  const style = { dateStyle: 'long', timeStyle: 'short' } as const;
  return t('dayEarly', { time: new Date(opensAt).toLocaleString(props.lang || 'en', style) });
}

/** Says why a day has no game on show, and offers another try after a failure. */
export function DayMessage(): ReactElement | null {
  const root = useRoot();
  const { session, state, t } = root;
  const { daily } = state;
  const error = daily?.error;
  // The cause is for whoever keeps the schedule, and may hold its word.
  useEffect(() => {
    if (error !== undefined) console.error(error);
  }, [error]);
  if (!daily || !state.isPlaceholder) return null;

  function retry(date: string): void {
    session.send({ type: 'day', date });
  }

  return (
    <div className="gm-day-message" data-state={daily.status}>
      <p key={daily.status} role={daily.status === 'loading' ? 'status' : 'alert'}>
        {describeWait(daily, root)}
      </p>
      {daily.status === 'failed' && (
        <Button
          onClick={() => {
            retry(daily.date);
          }}
        >
          {t('tryAgain')}
        </Button>
      )}
    </div>
  );
}
