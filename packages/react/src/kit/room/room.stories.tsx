import { connectSession, createRoom, type Room, type RoomSocket } from '@games/core/remote';
import { createRobotRaceSession, type RobotRaceSession } from '@games/core/robot-race';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { RobotRace, type RobotRaceProps } from '../../robot-race/index.js';

/** A card takes a room's session like any other. Here the room runs in the page, in place of a server. */
const meta = { title: 'Rooms', component: RobotRace } satisfies Meta<typeof RobotRace>;
export default meta;

/** Stands in for a `WebSocket` to a server that has seated this guest. */
function socketTo(room: Room, seat: number): RoomSocket {
  const events = new EventTarget();
  const guest = room.join({
    seat,
    send: (data) => setTimeout(() => events.dispatchEvent(new MessageEvent('message', { data }))),
  });
  return Object.assign(events, { readyState: 1, send: guest.receive, close: guest.leave });
}

/** Each friend steers one robot, on their own turn, and reads the ending from their own side. */
export const TwoFriends: StoryObj<typeof meta> = {
  async loaders() {
    const robots = [{ driver: 'player' }, { driver: 'player' }] as const;
    const served = createRobotRaceSession({ options: { size: 5, robots } });
    await served.start();
    const room = createRoom(served);
    const enter = (seat: number): unknown =>
      connectSession<RobotRaceSession>(() => socketTo(room, seat));
    return { first: enter(0), second: enter(1) };
  },
  render: (_, { loaded }) => (
    <>
      <RobotRace session={loaded.first as RobotRaceProps['session']} aria-label="First friend" />
      <br />
      <RobotRace session={loaded.second as RobotRaceProps['session']} aria-label="Second friend" />
    </>
  ),
  async play({ canvas }) {
    await expect(await canvas.findByText('Your turn', {}, { timeout: 10_000 })).toBeVisible();
    await expect(await canvas.findByText('Your friend’s turn')).toBeVisible();
  },
};
