'use client';

import type { ReactElement } from 'react';
import { OnDemand } from '../on-demand.js';
import { CloseButton, Panel, useCloseUnless } from '../parts/panel.js';
import { definePart, type HostProps } from '../parts/part.js';
import { useRoot } from '../root/context.js';

/** The panel of past days. `puzzleId` is a last line for the shared text. */
export function ResultsPanel(props: HostProps & { puzzleId?: string | undefined }): ReactElement {
  const { puzzleId, ...host } = props;
  const { state, t } = useRoot();
  const { daily } = state;
  useCloseUnless('daily', !!daily);

  return (
    // The calendar is the way on from a day that has no game.
    <Panel name="daily" heading={t('results')} isFrame {...host}>
      <CloseButton />
      <OnDemand load={() => import('./daily-panel.js')}>
        {({ Results }) => daily && <Results daily={daily} puzzleId={puzzleId} />}
      </OnDemand>
    </Panel>
  );
}

/** A daily game's totals, chart and calendar, while the button in `DailyBar` has it open. */
export const DailyPanel = definePart(function DailyPanel(host) {
  return <ResultsPanel {...host} />;
});
