import { buildSync } from 'esbuild';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { WebSocket } from 'ws';
import { connectSession } from '@games/core/remote';
import { createGameServer } from '@games/server';
import { packageFile } from '../host/host.js';

const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));

function bundle(name: string) {
  const { outputFiles } = buildSync({
    entryPoints: [pathOf(name)],
    bundle: true,
    write: false,
    // React reports hydration faults only in its development build.
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  return outputFiles[0].text;
}

let built: Record<string, string>;

export type Site = Awaited<ReturnType<typeof openSite>>;

/** Serves pages, the tags and rooms. Its port is new, and so a browser's storage for it is empty. */
export async function openSite() {
  built ??= {
    '/probe.js': bundle('probe.js'),
    '/client.js': bundle('client.js'),
    '/games.css': packageFile('packages/react/dist/styles.css'),
  };
  const files = { ...built };
  const tags = sirv(pathOf('../../packages/elements/dist'));
  const rooms = await createGameServer({ database: ':memory:' });

  const server = createServer((request, response) => {
    if (!files[request.url]) return tags(request, response);
    const type = { html: 'html', js: 'javascript', css: 'css' }[request.url.split('.').at(-1)];
    response.writeHead(200, { 'content-type': `text/${type}; charset=utf-8` });
    response.end(files[request.url]);
  });
  rooms.attach(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    /** Adds a page, and gives its address. A page of tags has no React and no stylesheet. */
    add(body: string) {
      const path = `/${randomUUID()}.html`;
      const react =
        '<link rel="stylesheet" href="/games.css"><script defer src="/client.js"></script>';
      files[path] =
        `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
        <script src="/probe.js"></script>${body.includes('<games-') ? '' : react}
        <body style="font-family: sans-serif">${body}`;
      return `http://${host}${path}`;
    },

    /** Makes a room, and gives its address and a token, as `address#token`, for each of two seats. */
    async makeRoom(game: string) {
      const tokens = [randomUUID(), randomUUID()];
      const body = JSON.stringify({ game, token: tokens[0] });
      const { id } = await (await fetch(`http://${host}/rooms/`, { method: 'POST', body })).json();
      const address = `ws://${host}/rooms/${id}`;
      const friend = connectSession(() => new WebSocket(address), { token: tokens[1] });
      await friend.start();
      await new Promise((answered) => {
        friend.subscribe(answered);
        friend.send({ type: 'sit' });
      });
      await friend.stop();
      return tokens.map((token) => `${address}#${token}`);
    },

    close() {
      void rooms.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
