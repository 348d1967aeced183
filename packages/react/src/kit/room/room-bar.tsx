import type { RoomState } from '@games/core/session';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../button.js';
import { playAgain, useRoot, useSessionEvents, type RootValue } from '../root/context.js';

type Words = RootValue['t'];

const REFUSAL_MS = 3000;

/** The refusals that are the room's own. A game's status line explains those of its rules. */
const REFUSALS = new Map<string, Parameters<Words>[0]>([
  ['not-your-turn', 'notYourTurn'],
  ['watching', 'watching'],
  ['stale', 'notAccepted'],
  ['too-fast', 'notAccepted'],
  ['too-large', 'notAccepted'],
  ['not-allowed', 'notAccepted'],
]);

function describeTurn({ seat, turn, ready, present }: RoomState, t: Words): string {
  const isShared = present.length > 1;
  if (seat === null) {
    const hasTurn = isShared && turn !== null;
    return hasTurn ? t('playersTurn', { player: turn + 1 }) : t('watching');
  }
  if (ready.length) return t(ready.includes(seat) ? 'awaitingFriend' : 'friendIsReady');
  if (turn === null) return '';
  if (turn === seat) return t('yourTurn');
  return t(present[turn] ? 'friendsTurn' : 'awaitingFriend');
}

function describeCompany({ seat, present, watchers, ready }: RoomState, t: Words): string {
  // The call for a rematch needs the whole line, and shows that the friend is there.
  if (seat !== null && ready.length && !ready.includes(seat)) return '';
  const playing = present.filter(Boolean).length;
  const isPair = seat !== null && present.length === 2;
  const players = isPair
    ? t(playing === 2 ? 'friendHere' : 'friendAway')
    : t('playerCount', { count: playing });
  return watchers ? `${players} · ${t('watcherCount', { count: watchers })}` : players;
}

/** The room's last refusal, for a moment. `count` rises with a repeat, so that it is announced again. */
function useRefusal(): { text: string; count: number } | undefined {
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

/** The one line that a card shows of its room. */
export function RoomBar({ room }: { room: RoomState }): ReactElement {
  const { session, state, t } = useRoot();
  const refusal = useRefusal();
  const isConnected = state.phase === 'ready';
  // A race that has used up its dice has no result panel to offer the next one.
  const isStuck = room.turn === null && state.view.status === 'playing' && state.can.next;
  const trouble = room.closed ? 'roomClosed' : state.phase === 'offline' ? 'offline' : 'loading';
  const news = isConnected ? (refusal?.text ?? describeTurn(room, t)) : t(trouble);

  return (
    <>
      <p className="gm:font-semibold" role="status">
        <span key={`${refusal?.count} ${news}`}>{news}</span>
      </p>
      {isStuck && <Button onClick={() => playAgain(session)}>{t('playAgain')}</Button>}
      <p className="gm:text-xs" aria-live="polite">
        {isConnected ? describeCompany(room, t) : ''}
      </p>
    </>
  );
}
