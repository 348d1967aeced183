import type { RemoteSession } from '@games/core/remote';
import type { RoomState } from '@games/core/session';
import type { ReactElement } from 'react';
import { Button } from '../button.js';
import { useRoot, type RootValue } from '../root/context.js';
import { NameForm } from './name-form.js';
import { describeCompany, describeTurn } from './news.js';
import { useRefusal } from './use-refusal.js';
import { describeResults } from './words.js';

/** The one line that a card shows of its room. */
export function RoomBar({ room }: { room: RoomState }): ReactElement {
  const { session, state, t } = useRoot<RootValue<RemoteSession>>();
  const refusal = useRefusal();
  const { seat, results, ready, names, present } = room;
  const isConnected = state.phase === 'ready';
  // Until the game ends there is no result panel, to tell of the result or to offer the next game.
  const isSettled = !!results && state.view.status === 'playing';
  const hasAsked = seat !== null && ready.includes(seat);
  const offersRematch = isSettled && state.can.next && !hasAsked;
  const absent = names.findIndex((name, other) => name !== null && !present[other]);
  const offersToFree = isConnected && room.isHost && absent >= 0 && !offersRematch;

  function describe(): string {
    if (!isConnected)
      return t(room.closed ? 'roomClosed' : state.phase === 'offline' ? 'offline' : 'loading');
    if (refusal) return refusal.text;
    if (room.canSit) return '';
    const turn = describeTurn(room, t);
    return isSettled && !ready.length ? `${describeResults(results, room, t)} ${turn}` : turn;
  }

  const news = describe();
  // A call for a rematch needs the whole line, and shows that the friend is there.
  const showsCompany = isConnected && !room.canSit && !offersRematch && (hasAsked || !ready.length);

  return (
    <>
      <p className="gm:font-semibold" role="status">
        <span key={`${refusal?.count} ${news}`}>{news}</span>
      </p>
      <p className="gm:flex-1 gm:truncate gm:text-end gm:text-xs" aria-live="polite">
        {showsCompany ? describeCompany(room, t) : ''}
      </p>
      {isConnected && room.canSit && (
        <NameForm action={t('join')} onName={(name) => session.send({ type: 'sit', name })} />
      )}
      {offersRematch && (
        <Button onClick={() => session.send({ type: 'next' })}>{t('playAgain')}</Button>
      )}
      {offersToFree && (
        <Button onClick={() => session.send({ type: 'free', seat: absent })}>
          {t('freeSeat')}
        </Button>
      )}
    </>
  );
}
