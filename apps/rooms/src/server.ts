import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { createBurst } from './burst.js';
import { GAMES } from './games.js';
import type { Hosting } from './hosted.js';
import { createHouse } from './house.js';
import { createRation } from './ration.js';
import { answer, headersFor, readWish, refuse, type Answer, type Asked } from './requests.js';
import type { Limits } from './settings.js';
import { createShelf } from './shelf.js';
import { wireOf } from './socket.js';
import { hangUp } from './wire.js';

export interface RoomsSettings extends Limits, Partial<Omit<Hosting, 'write'>> {
  /** Where the rooms are kept. With none, they live only in memory. */
  directory?: string | undefined;
  /** The path that the rooms are served under. The default is `/rooms/`. */
  path?: string;
}

/** Rooms, to add to any Node HTTP server. */
export interface Rooms {
  /** Answers a request and returns true, if it is for the rooms' path. */
  handle: (request: IncomingMessage, response: ServerResponse) => boolean;
  /** The listener for the server's `upgrade` event. */
  upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  /** Resolves once no write is left in flight. */
  close: () => Promise<void>;
}

// The room refuses a message over 4 kB. One far over that is not even read, and ends the connection.
const MOST_READ = 65_536;
const SWEEP_MS = 30_000;

export function createRooms(settings: RoomsSettings): Rooms {
  const { path = '/rooms/', games = GAMES, origins, directory } = settings;
  const house = createHouse({ ...settings, games }, directory ? createShelf(directory) : undefined);
  const mayMake = createRation(settings.roomsPerMinute);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_READ });
  const [hearLater, sayLater] = [createBurst(), createBurst()];
  const silent = new WeakSet<WebSocket>();

  function read(
    { url = '', method = '', headers }: IncomingMessage,
    isUpgrade: boolean,
  ): Asked | undefined {
    if (!url.startsWith(path)) return undefined;
    const [rest = '', query] = url.slice(path.length).split('?');
    const { origin, host } = headers;
    return { method, rest, query: new URLSearchParams(query), origin, host, isUpgrade };
  }

  async function respond(asked: Asked, address: string): Promise<Answer> {
    const wish = readWish(asked, Object.keys(games), origins);
    if (wish.type !== 'make') return wish as Answer;
    if (!mayMake(address)) return refuse(429, 'too-fast');
    try {
      const id = await house.make(wish.game, wish.token);
      return id ? answer(201, { id }) : refuse(503, 'full');
    } catch (fault) {
      console.error('A room could not be made.', fault);
      return refuse(500, 'failed');
    }
  }

  async function seat(
    socket: WebSocket,
    stream: Duplex,
    { id, token }: { id: string; token?: string | undefined },
  ): Promise<void> {
    function fail(fault: unknown): void {
      house.fail(id, fault);
      hangUp(socket);
    }
    // `ws` closes the socket itself after an error.
    socket.on('error', () => undefined);
    socket.on('pong', () => silent.delete(socket));
    try {
      const hosted = await house.find(id);
      if (!hosted) return hangUp(socket, 'no-room');
      if (socket.readyState !== socket.OPEN) return;
      const wire = wireOf(socket, stream, (task) =>
        house.after(id, (isKept) => sayLater(() => task(isKept))),
      );
      const guest = hosted.admit(wire, token);
      // A guest who moves and then leaves is heard in that order.
      socket.on('close', () => hearLater(() => guest?.leave()));
      socket.on('message', (data, isBinary) => {
        const message = isBinary ? data : data.toString();
        hearLater(() => {
          try {
            guest?.receive(message);
          } catch (fault) {
            fail(fault);
          }
        });
      });
    } catch (fault) {
      fail(fault);
    }
  }

  function sweep(): void {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      silent.add(socket);
      socket.ping();
    }
    try {
      house.sweep();
    } catch (fault) {
      console.error('Expired rooms could not be removed.', fault);
    }
  }
  const sweeper = setInterval(sweep, Math.min(SWEEP_MS, Math.max(settings.lifeMs, 1000))).unref();

  return {
    handle(request, response) {
      const asked = read(request, false);
      if (!asked) return false;
      void respond(asked, request.socket.remoteAddress ?? '').then(({ status, body }) => {
        response.writeHead(status, headersFor(asked, origins)).end(JSON.stringify(body));
      });
      return true;
    },
    upgrade(request, socket, head) {
      const asked = read(request, true);
      const wish = asked ? readWish(asked, [], origins) : refuse(404, 'not-found');
      if (wish.type === 'join') {
        sockets.handleUpgrade(request, socket, head, (web) => void seat(web, socket, wish));
        return;
      }
      socket.on('error', () => socket.destroy());
      const status = `HTTP/1.1 ${(wish as Answer).status} Refused`;
      socket.end(`${status}\r\nconnection: close\r\n\r\n`, () => socket.destroy());
    },
    close() {
      clearInterval(sweeper);
      return house.close();
    },
  };
}
