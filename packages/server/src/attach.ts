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

/** Takes the requests under `path`, and leaves the rest to the listeners that the server has. */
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

  const others = server.listeners('request');
  server.removeAllListeners('request');
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const isAlone = !others.length && server.listenerCount('request') === 1;
    if (isOurs(request) || isAlone) void answer(request, response);
    else for (const listener of others) listener.call(server, request, response);
  });

  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const isSocket = request.headers.upgrade?.toLowerCase() === 'websocket';
    if (isSocket && isUnder(request, 'rooms')) upgrade(request, socket, head);
    else if (isOurs(request) || server.listenerCount('upgrade') === 1)
      declineUpgrade(server, request, socket, head);
  });
}
