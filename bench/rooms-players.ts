// The least that a player must do on each protocol, so that the servers are what is measured.
import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';

/** One seat of one room. */
export interface Player {
  press: (cell: number) => void;
  /** Called with the size of each message that tells of a move. */
  onMove: (bytes: number) => void;
}

/** Makes a room, and resolves to its two players once both have its state. */
export type Seat = (port: number) => Promise<Player[]>;

function fail(message: string): never {
  throw new Error(`The server said: ${message}`);
}

interface Told {
  type: string;
  at: number;
  events: { type: string }[];
}

function joinOurs(address: string, token: string, mustSit: boolean): Promise<Player> {
  const socket = new WebSocket(address);
  let at = 0;
  const say = (message: object): void => socket.send(JSON.stringify({ v: 1, ...message }));
  const player: Player = {
    press: (move) => say({ type: 'command', id: String(at), at, command: { type: 'play', move } }),
    onMove() {},
  };
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.on('open', () => say({ type: 'hello', token }));
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(String(data)) as Told;
      if (message.type === 'refused') fail(String(data));
      at = message.at;
      if (mustSit) say({ type: 'command', id: 'sit', at, command: { type: 'sit' } });
      else resolve(player);
      mustSit = false;
      if (message.events[0]?.type === 'move') player.onMove(data.length);
    });
  });
}

export const seatOurs: Seat = async (port) => {
  const [token, friend] = [randomUUID(), randomUUID()];
  const rooms = `127.0.0.1:${port}/rooms/`;
  const body = JSON.stringify({ game: 'lights-out', token });
  const made = await fetch(`http://${rooms}`, { method: 'POST', body });
  const address = `ws://${rooms}${((await made.json()) as { id: string }).id}`;
  return [await joinOurs(address, token, false), await joinOurs(address, friend, true)];
};

/** Speaks Socket.IO as boardgame.io's client does: 0 opens, 2 pings, 40 joins and 42 is an event. */
function joinPeer(port: number, match: string, playerID: string): Promise<Player> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  const EVENT = '42/lights-out,';
  const emit = (...event: unknown[]): void => socket.send(EVENT + JSON.stringify(event));
  let stateID = 0;
  const player: Player = {
    press(cell) {
      const action = { type: 'MAKE_MOVE', payload: { type: 'press', args: [cell], playerID } };
      emit('update', action, stateID, match, playerID);
    },
    onMove() {},
  };
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.on('message', (data: Buffer) => {
      const text = String(data);
      if (text.startsWith('0')) return socket.send('40/lights-out,');
      if (text === '2') return socket.send('3');
      if (text.startsWith('40')) return emit('sync', match, playerID, null, 2);
      const [name, , state] = JSON.parse(text.slice(EVENT.length)) as [
        string,
        string,
        { _stateID: number },
      ];
      if (name === 'sync') resolve(player);
      if (name !== 'update') return;
      stateID = state._stateID;
      player.onMove(data.length);
    });
  });
}

export const seatPeer: Seat = async (port) => {
  const match = randomUUID();
  return [await joinPeer(port, match, '0'), await joinPeer(port, match, '1')];
};
