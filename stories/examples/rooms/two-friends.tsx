import { connectSession, createRoom, type Room, type RoomSocket } from '@games/core/remote';
import { createRobotRaceSession, type RobotRaceSession } from '@games/core/robot-race';
import { RobotRace, type RobotRaceProps } from '@games/react';
import '@games/react/styles.css';
import { useEffect, useState, type ReactElement } from 'react';

/** Stands in for a `WebSocket` to a server that has seated this guest. */
function socketTo(room: Room, seat: number): RoomSocket {
  const events = new EventTarget();
  const guest = room.join({
    seat,
    send: (data) => setTimeout(() => events.dispatchEvent(new MessageEvent('message', { data }))),
  });
  return Object.assign(events, { readyState: 1, send: guest.receive, close: guest.leave });
}

export default function TwoFriends(): ReactElement {
  const [friends, setFriends] = useState<RobotRaceProps['session'][]>();

  useEffect(() => {
    // Your server would hold this session and its room.
    const robots = [{ driver: 'player' }, { driver: 'player' }] as const;
    const served = createRobotRaceSession({ options: { size: 5, robots } });
    void served.start().then(() => {
      const room = createRoom(served);
      setFriends(
        [0, 1].map((seat) => connectSession<RobotRaceSession>(() => socketTo(room, seat))),
      );
    });
    return () => void served.stop();
  }, []);

  if (!friends) return <p>Opening the room…</p>;
  return (
    <>
      <RobotRace session={friends[0]} aria-label="First friend" />
      <RobotRace session={friends[1]} aria-label="Second friend" />
    </>
  );
}
