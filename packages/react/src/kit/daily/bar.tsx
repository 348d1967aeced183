'use client';

import { startTransition, useContext, useEffect, useMemo, useState } from 'react';
import { Button } from '../button.js';
import { InCard, useOpener } from '../parts/panel.js';
import { definePart, Part } from '../parts/part.js';
import { useRoot } from '../root/context.js';
import { DayMessage } from './day-message.js';
import { openDay } from './open-day.js';
import { formatDate } from './words.js';

/** A daily game's date, its streak or "Practice", and the ways to today and to `DailyPanel`. */
export const DailyBar = definePart(function DailyBar(host) {
  const root = useRoot();
  const { state, props, t } = root;
  const opener = useOpener('daily');
  const isInCard = useContext(InCard);
  // The date is not known until storage has been read, and the board must not jump then.
  if (!state.daily) return props.daily && <Part name="daily" {...host} />;

  const { date, status, today, latest = date, isPractice, streak } = state.daily;
  const standing = streak > 0 ? t('dayStreak', { count: streak }) : '';
  const hasNoGame = status === 'early' || status === 'off';
  const offersLatest = latest > date || (hasNoGame && latest !== date);

  return (
    <Part name="daily" isFrame state={isPractice ? 'practice' : 'scored'} {...host}>
      <p aria-live="polite" data-title={t('title')}>
        <time dateTime={date}>
          {props.lang ? <LocalDate date={date} lang={props.lang} /> : englishDate(date)}
        </time>
        <b>{isPractice ? t('practice') : standing}</b>
      </p>
      {!isInCard && <DayMessage />}
      {offersLatest && (
        <Button
          data-primary=""
          onClick={() => {
            openDay(root, latest);
          }}
        >
          {t(latest === today ? 'playToday' : 'playLatest')}
        </Button>
      )}
      <Button {...opener}>{t('results')}</Button>
    </Part>
  );
});

/** As `Intl` would write it. Its first date on a page takes a phone over 100 ms. */
function englishDate(date: string): string {
  const [, day, month, year] = new Date(date).toUTCString().split(' ');
  return `${month} ${Number(day)}, ${year}`;
}

/** Any other language needs `Intl`, and so waits until the board is drawn. */
function LocalDate({ date, lang }: { date: string; lang: string }): string {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    startTransition(() => {
      setIsDue(true);
    });
  }, []);
  return useMemo(
    () => (isDue ? formatDate(date, lang, { dateStyle: 'medium' }) : ''),
    [isDue, date, lang],
  );
}
