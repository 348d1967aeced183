import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { connectSession } from '@games/core/remote';

/** A folder that lasts as long as the test. */
export function makeFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rooms-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** One file of JavaScript, made from the packages' source. */
export async function bundle(entry: URL, options) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    tsconfig: fileURLToPath(new URL('../../../tsconfig.json', import.meta.url)),
    bundle: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** Resolves as soon as the session's state passes the test. */
export function until(session, test) {
  return new Promise((resolve) => {
    if (test(session.state)) return resolve(session.state);
    const stop = session.subscribe(() => {
      if (!test(session.state)) return;
      stop();
      resolve(session.state);
    });
  });
}

/** The ways to call a server, whose `port` may change as it starts again. */
export function callersOf(server: { port: number }) {
  const address = (scheme, rest) => `${scheme}://127.0.0.1:${server.port}/rooms/${rest}`;
  const ask = (rest, init?) => fetch(address('http', rest), init);
  const post = (game, token = randomUUID(), name?) =>
    ask('', { method: 'POST', body: JSON.stringify({ game, token, name }) });

  const open = (id, options?) => new WebSocket(address('ws', id), options);

  /** A bare socket that has said hello. */
  function dial(id, token?, options?) {
    const socket = open(id, options);
    socket.once('open', () => socket.send(JSON.stringify({ v: 1, type: 'hello', token })));
    return socket;
  }

  async function make(game, name?) {
    const token = randomUUID();
    const { id } = await (await post(game, token, name)).json();
    return { id, token };
  }

  async function enter(id, token?) {
    const session = connectSession(() => open(id), { token });
    onTestFinished(session.stop);
    await session.start();
    return session;
  }

  /** Enters, and takes a free seat. */
  async function sit(id, token = randomUUID(), name?) {
    const session = await enter(id, token);
    session.send({ type: 'sit', name });
    await until(session, ({ room }) => room.seat !== null);
    return session;
  }

  return { ask, post, open, dial, make, enter, sit };
}
