import { writeDays, type DailyState } from '@games/core/session';
import { useState, type ReactElement } from 'react';
import { DownloadButton, FileButton } from '../files.js';
import { useRoot, useSessionEvents } from '../root/context.js';

/** Carries the player's record to another browser, in a file. */
export function RecordFile({ daily }: { daily: DailyState }): ReactElement {
  const { gameId, session, t } = useRoot();
  const [outcome, setOutcome] = useState<'recordMerged' | 'badRecord'>();

  useSessionEvents(session, (event) => {
    if (event.type === 'refused' && event.command === 'merge') setOutcome('badRecord');
  });

  function merge(file: string): void {
    // A refusal comes after this, and takes its place.
    setOutcome('recordMerged');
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
        {t(outcome ?? 'aboutRecord')}
      </p>
    </>
  );
}
