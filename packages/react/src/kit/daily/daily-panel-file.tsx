import { writeDays, type DailyState } from '@games/core/session';
import { useState, type ReactElement } from 'react';
import { DownloadButton, FileButton } from '../files.js';
import { useRoot, useSessionEvents, type RootValue } from '../root/context.js';
import { formatDate } from './words.js';

const MOST_LISTED = 5;

/** What an import changed. A result that was replaced is named by its date. */
function describeMerge(
  { added, replaced }: { added: readonly string[]; replaced: readonly string[] },
  { props, t }: RootValue,
): string {
  const dates = replaced
    .slice(0, MOST_LISTED)
    .map((date) => formatDate(date, props.lang, { dateStyle: 'medium' }));
  if (replaced.length > MOST_LISTED) dates.push(`+${replaced.length - MOST_LISTED}`);
  const sentences = [
    added.length > 0 && t('recordMerged'),
    replaced.length > 0 && t('recordReplaced', { dates: dates.join(' · ') }),
  ];
  return sentences.filter(Boolean).join(' ') || t('recordKnown');
}

/** Carries the player's record to another browser, in a file. */
export function RecordFile({ daily }: { daily: DailyState }): ReactElement {
  const root = useRoot();
  const { gameId, session, t } = root;
  const [outcome, setOutcome] = useState<string>();

  useSessionEvents(session, (event) => {
    if (event.type === 'merge') setOutcome(describeMerge(event, root));
    if (event.type === 'refused' && event.command === 'merge') setOutcome(t('badRecord'));
  });

  function merge(file: string): void {
    session.send({ type: 'merge', file });
  }

  return (
    <>
      <DownloadButton
        name={`${gameId}-results.json`}
        text={() => writeDays(gameId, daily.days)}
        disabled={daily.played === 0}
      >
        {t('exportRecord')}
      </DownloadButton>
      <FileButton onText={merge}>{t('importRecord')}</FileButton>
      <p className="gm:w-full gm:text-end gm:text-xs gm:text-muted" aria-live="polite">
        {outcome ?? t('aboutRecord')}
      </p>
    </>
  );
}
