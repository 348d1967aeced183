import { useEffect, useState } from 'react';
import { useRoot, useSessionEvents, type RootValue } from '../root/context.js';

const REFUSAL_MS = 3000;

/** The refusals that are a server's own. A game's status line explains those of its rules. */
const REFUSALS = new Map<string, Parameters<RootValue['t']>[0]>([
  ['not-your-turn', 'notYourTurn'],
  ['watching', 'watching'],
  ['bad-name', 'badName'],
  ['no-seat', 'noSeat'],
  ['too-few', 'awaitingPlayers'],
  ['stale', 'notAccepted'],
  ['too-fast', 'notAccepted'],
  ['too-large', 'notAccepted'],
  ['not-allowed', 'notAccepted'],
]);

/** The server's last refusal, for a moment. `count` rises with a repeat, so that it is announced again. */
export function useRefusal(): { text: string; count: number } | undefined {
  const { session, t } = useRoot();
  const [refusal, setRefusal] = useState<{ text: string; count: number }>();
  useSessionEvents(session, (event) => {
    const label = event.type === 'refused' && REFUSALS.get(event.reason);
    if (label) setRefusal((last) => ({ text: t(label), count: (last?.count ?? 0) + 1 }));
    else if (event.type !== 'change') setRefusal(undefined);
  });
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return refusal;
}
