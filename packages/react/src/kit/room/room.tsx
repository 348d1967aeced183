'use client';

import { OnDemand } from '../on-demand.js';
import { definePart, Part } from '../parts/part.js';
import { useRoot } from '../root/context.js';

/** Whose turn it is in a room, who is there, a refusal, and being offline. Elsewhere it draws nothing. */
export const Room = definePart(function Room(host) {
  const { room, phase } = useRoot().state;
  if (!room) return null;
  const isDue = room.present.length > 1 && room.seat !== null && room.turn === room.seat;

  return (
    <Part name="room" state={isDue && phase === 'ready' ? 'turn' : phase} isFrame {...host}>
      <OnDemand load={() => import('./room-bar.js')}>
        {({ RoomBar }) => <RoomBar room={room} />}
      </OnDemand>
    </Part>
  );
});
