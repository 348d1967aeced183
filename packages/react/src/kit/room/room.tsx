'use client';

import { OnDemand } from '../on-demand.js';
import { definePart, Part } from '../parts/part.js';
import { useRoot } from '../root/context.js';

/** Whose turn it is in a room, who is there, a refusal, and being offline. Elsewhere it draws nothing. */
export const Room = definePart(function Room(host) {
  const { room, phase, can } = useRoot().state;
  if (!room) return null;

  return (
    <Part name="room" state={can.play ? 'turn' : phase} isFrame {...host}>
      <OnDemand load={() => import('./room-bar.js')}>
        {({ RoomBar }) => <RoomBar room={room} />}
      </OnDemand>
    </Part>
  );
});
