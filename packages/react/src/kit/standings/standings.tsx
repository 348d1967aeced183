'use client';

import { OnDemand } from '../on-demand.js';
import { definePart, Part } from '../parts/part.js';
import { useRoot } from '../root/context.js';

/** A contest's leaders and the player's own place, and before its start the way in. Elsewhere it draws nothing. */
export const Standings = definePart(function Standings(host) {
  const { state, t } = useRoot();
  const { contest, phase, isPlaceholder } = state;
  if (!contest || phase === 'loading') return null;

  return (
    <Part
      name="standings"
      state={isPlaceholder ? 'waiting' : contest.phase}
      role="group"
      aria-label={t('standings')}
      isFrame
      {...host}
    >
      <OnDemand load={() => import('./standings-body.js')}>
        {({ StandingsBody }) => <StandingsBody contest={contest} />}
      </OnDemand>
    </Part>
  );
});
