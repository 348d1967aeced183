import { tell, type Guest } from '../audience.js';
import { readMessage } from '../guard.js';
import { readName } from '../names.js';
import type { OpenRoom } from '../open-room.js';
import { refusal } from '../protocol.js';
import type { RoomGuest } from '../room-types.js';
import type { Holder } from './record.js';
import { createSeating } from './seating.js';
import { closeSocket, type CloseReason, type GuestSocket } from './socket.js';
import type { ConnectionSettings, HostedRoom } from './types.js';

interface Connection extends Guest {
  readonly socket: GuestSocket;
  readonly settings: ConnectionSettings;
  token: string | undefined;
}

type Connections = Pick<HostedRoom, 'connect' | 'resume' | 'close'> & { count: () => number };

const MOST_WATCHERS = 50;
const MOST_SILENT = 100;
const MOST_TABS = 4;

/** The sockets of a hosted room, from before their `hello` until they close. */
export function createConnections(room: OpenRoom, holders: (Holder | null)[]): Connections {
  const silent = new Set<Connection>();
  const joined = new Set<Connection>();
  const tabsOf = (player: number | null): Connection[] =>
    [...joined].filter((other) => other.player() === player);
  const seating = createSeating(room, holders, (player) => tabsOf(player).length > 0);

  function create(socket: GuestSocket, settings: ConnectionSettings): Connection {
    const name = readName(settings.name);
    const connection: Connection = {
      socket,
      settings,
      token: settings.token,
      player: () => seating.playerOf(connection.token),
      describe: () => seating.describe(connection.token),
      send: (text) => socket.send(text),
      seatCommands: new Map([
        ['sit', (command) => seating.sit(connection.token, name ? { ...command, name } : command)],
        ['free', (command) => seating.free(connection.token, command)],
      ]),
      spend: settings.spend,
    };
    return connection;
  }

  function drop(connection: Connection): void {
    silent.delete(connection);
    joined.delete(connection);
    room.remove(connection);
  }

  function turnAway(connection: Connection, reason?: CloseReason): void {
    drop(connection);
    closeSocket(connection.socket, reason);
  }

  function greet(connection: Connection, text: unknown): void {
    const message = readMessage(text);
    if (typeof message === 'string' || message.type !== 'hello') {
      const reason = typeof message === 'string' ? message : 'loading';
      return tell(connection, { type: 'refused', event: refusal('unknown', reason) });
    }
    silent.delete(connection);
    connection.token ??= message.token;
    const player = connection.player();
    const alike = tabsOf(player);
    if (player === null && alike.length >= MOST_WATCHERS) return turnAway(connection, 'full');
    // Dead sockets linger, and must not keep a player out of their own seat.
    for (const old of player === null ? [] : alike.slice(0, 1 - MOST_TABS))
      turnAway(old, 'replaced');
    joined.add(connection);
    connection.settings.onJoin?.(connection.token);
    room.add([connection]);
  }

  function listenTo(connection: Connection): RoomGuest {
    return {
      receive(text) {
        if (silent.has(connection)) greet(connection, text);
        else room.receive(connection, text);
      },
      leave: () => drop(connection),
    };
  }

  return {
    count: () => silent.size + joined.size,
    connect(socket, settings = {}) {
      const [oldest] = silent;
      if (oldest && silent.size >= MOST_SILENT) turnAway(oldest);
      const connection = create(socket, settings);
      silent.add(connection);
      return listenTo(connection);
    },
    resume(guests) {
      const connections = guests.map(({ socket, token }) => create(socket, { token }));
      for (const connection of connections) joined.add(connection);
      room.add(connections);
      return connections.map(listenTo);
    },
    close(reason) {
      room.close();
      for (const connection of [...silent, ...joined]) turnAway(connection, reason);
    },
  };
}
