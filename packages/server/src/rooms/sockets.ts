import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { closeSocket } from '@games/core/remote';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Upgrade } from '../attach.js';
import { callerOf, guestOf, type Caller } from '../caller.js';
import type { Context } from '../context.js';
import { admit, refusalFor } from '../http.js';
import { Refusal } from '../refusal.js';
import type { Registry } from './registry.js';

// A room refuses a message over 4 kB. One far over that is not even read, and ends the connection.
const MOST_READ = 65_536;
// A guest that reads nothing, or a disk that stalls, must not fill the server's memory.
const MOST_UNSENT = 1_000_000;
const PING_MS = 30_000;
// Opening a room replays its game.
const CONNECTION_COST = 5;

function requestOf({ url, headersDistinct }: IncomingMessage): Request {
  const [site = ''] = (headersDistinct.host ?? []).map((host) => `http://${host}`);
  if (!URL.canParse(site)) throw new Refusal('malformed', 'The request names no host.');
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  return new Request(new URL(site).origin + url, { headers });
}

/** The rooms' WebSockets. */
export function createSockets(
  context: Context,
  rooms: Registry,
): { upgrade: Upgrade; close: () => void } {
  const { settings, limit } = context;
  const server = new WebSocketServer({ noServer: true, maxPayload: MOST_READ });
  const silent = new WeakSet<WebSocket>();
  const pinger = setInterval(() => {
    for (const socket of server.clients) {
      if (silent.has(socket)) socket.terminate();
      silent.add(socket);
      socket.ping();
    }
  }, PING_MS).unref();

  /** A socket that says nothing of a change until it is in the database. */
  function heldBack(
    socket: WebSocket,
    id: string,
  ): { send(text: string): void; close(code: number): void } {
    let held = 0;
    return {
      send(text) {
        if (held + socket.bufferedAmount > MOST_UNSENT) return socket.terminate();
        held += text.length;
        rooms.after(id, (isKept) => {
          held -= text.length;
          if (isKept) socket.send(text);
        });
      },
      close: (code) => rooms.after(id, () => socket.close(code)),
    };
  }

  /** A room must know at once, so the command that passes the limit is the last that is heard. */
  function allowanceOf(person: string): (cost: number) => boolean {
    let refusedUntil = 0;
    return (cost) => {
      if (Date.now() < refusedUntil) return false;
      limit.rooms(person, cost).catch(({ retrySeconds = 1 }: Refusal) => {
        refusedUntil = Date.now() + retrySeconds * 1000;
      });
      return true;
    };
  }

  function seat(
    socket: WebSocket,
    id: string,
    room: Awaited<ReturnType<Registry['find']>>,
    caller: Caller,
  ): void {
    // `ws` closes the socket itself after an error.
    socket.on('error', () => undefined);
    socket.on('pong', () => silent.delete(socket));
    // A browser cannot read the status of a socket that was refused.
    if (typeof room === 'string') return closeSocket(socket, room);
    const guest = room.connect(heldBack(socket, id), {
      ...guestOf(context, caller),
      spend: allowanceOf(caller.person),
    });
    socket.on('close', guest.leave);
    socket.on('message', (data, isBinary) => {
      try {
        guest.receive(isBinary ? data : data.toString());
      } catch (fault) {
        rooms.fail(id, fault);
      }
    });
  }

  async function accept(incoming: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const request = requestOf(incoming);
    const caller = await callerOf(
      settings,
      request,
      await admit(context, request, incoming.socket.remoteAddress),
    );
    await limit.rooms(caller.person, CONNECTION_COST);
    const id = new URL(request.url).pathname.slice(`${settings.path}/rooms/`.length);
    const room = await rooms.find(id);
    server.handleUpgrade(incoming, stream, head, (socket) => seat(socket, id, room, caller));
  }

  return {
    upgrade(request, stream, head) {
      stream.on('error', () => stream.destroy());
      accept(request, stream, head).catch((fault: unknown) => {
        const { status } = refusalFor(fault);
        stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`, () =>
          stream.destroy(),
        );
      });
    },
    close() {
      clearInterval(pinger);
      server.close();
    },
  };
}
