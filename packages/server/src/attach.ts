import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server as TlsServer } from 'node:tls';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Env } from './http.js';

export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/**
 * Once a server listens for `upgrade`, Node gives it every offer of one, such as `curl --http2`'s.
 * This hands the request back to be read as an ordinary one.
 */
function declineUpgrade(
  server: Server,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): void {
  const lines = [`${request.method} ${request.url} HTTP/${request.httpVersion}`];
  for (const [name, values = []] of Object.entries(request.headersDistinct)) {
    if (name !== 'upgrade') lines.push(...values.map((value) => `${name}: ${value}`));
  }
  socket.unshift(Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1'), head]));
  server.emit(server instanceof TlsServer ? 'secureConnection' : 'connection', socket);
}

/** Takes the requests under `path`, and leaves the rest to the server's listeners. */
export function attach(server: Server, path: string, app: Hono<Env>, upgrade: Upgrade): void {
  const isUnder = ({ url = '' }: IncomingMessage, name: string): boolean =>
    url.startsWith(`${path}/${name}`) && /^($|[/?])/.test(url.slice(path.length + name.length + 1));
  const isOurs = (request: IncomingMessage): boolean =>
    isUnder(request, 'contests') || isUnder(request, 'rooms');
  const answer = getRequestListener(
    (request, { incoming }) => app.fetch(request, { peer: incoming.socket.remoteAddress }),
    // The host's own `Request` and `Response` are not ours to replace.
    { overrideGlobalObjects: false },
  );

  /** Returns whether the event was ours. */
  function take(event: string, request: IncomingMessage, stream: unknown, head: Buffer): boolean {
    if (event === 'request') {
      // With no other listener, nobody else would say that a page is not found.
      if (!isOurs(request) && server.listenerCount('request')) return false;
      void answer(request, stream as ServerResponse);
      return true;
    }
    const isSocket = request.headers.upgrade?.toLowerCase() === 'websocket';
    if (isSocket && isUnder(request, 'rooms')) upgrade(request, stream as Duplex, head);
    else if (!isOurs(request) && server.listenerCount('upgrade') > 1) return false;
    else declineUpgrade(server, request, stream as Duplex, head);
    return true;
  }

  // A listener cannot keep an event from the others, and a host's socket server refuses any path but its own.
  const emit = server.emit.bind(server) as (event: string, ...args: unknown[]) => boolean;
  server.emit = ((event: string, ...args: [IncomingMessage, unknown, Buffer]) =>
    ((event === 'request' || event === 'upgrade') && take(event, ...args)) ||
    emit(event, ...args)) as Server['emit'];
  // Node announces an upgrade only if something listens for it.
  server.on('upgrade', () => undefined);
}
