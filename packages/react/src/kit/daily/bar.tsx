'use client';

import { Button } from '../button.js';
import { useOpener } from '../parts/panel.js';
import { definePart, Part } from '../parts/part.js';
import { useRoot } from '../root/context.js';
import { openDay } from './open-day.js';
import { formatDate } from './words.js';

/** A daily game's date, its streak or "Practice", and the ways to today and to `DailyPanel`. */
export const DailyBar = definePart(function DailyBar(host) {
  const root = useRoot();
  const { state, props, t } = root;
  const opener = useOpener('daily');
  // The date is not known until storage has been read, and the board must not jump then.
  if (!state.daily) return props.daily && <Part name="daily" {...host} />;

  const { date, isPractice, newDay, streak } = state.daily;
  const standing = streak > 0 ? t('dayStreak', { count: streak }) : '';

  return (
    <Part name="daily" state={isPractice ? 'practice' : 'scored'} {...host}>
      <p aria-live="polite">
        {/* A server's date formats may not be the browser's. */}
        <time dateTime={date} suppressHydrationWarning>
          {formatDate(date, props.lang, { dateStyle: 'medium' })}
        </time>
        <b>{isPractice ? t('practice') : standing}</b>
      </p>
      {newDay && (
        <Button
          data-primary=""
          onClick={() => {
            openDay(root, newDay);
          }}
        >
          {t('playToday')}
        </Button>
      )}
      <Button {...opener}>{t('results')}</Button>
    </Part>
  );
});
