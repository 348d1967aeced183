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

function joinOurs(address: string): Promise<Player> {
  const socket = new WebSocket(address);
  let at = 0;
  const player: Player = {
    press(move) {
      const command = { type: 'play', move };
      socket.send(JSON.stringify({ v: 1, type: 'command', id: String(at), at, command }));
    },
    onMove() {},
  };
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(String(data)) as { type: string; at: number; events: unknown[] };
      if (message.type === 'refused') fail(String(data));
      at = message.at;
      if (message.type === 'state') resolve(player);
      if (message.events.length) player.onMove(data.length);
    });
  });
}

export const seatOurs: Seat = async (port) => {
  const [first, second] = [randomUUID(), randomUUID()];
  const rooms = `127.0.0.1:${port}/rooms/`;
  const made = await fetch(`http://${rooms}?game=lights-out&token=${first}`, { method: 'POST' });
  const { id } = (await made.json()) as { id: string };
  const join = (token: string): Promise<Player> => joinOurs(`ws://${rooms}${id}?token=${token}`);
  return [await join(first), await join(second)];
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
