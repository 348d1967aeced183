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
  const post = (game, token = randomUUID()) =>
    ask(`?game=${game}&token=${token}`, { method: 'POST' });

  function dial(id, token?, options?) {
    return new WebSocket(address('ws', token ? `${id}?token=${token}` : id), options);
  }

  async function make(game) {
    const token = randomUUID();
    const { id } = await (await post(game, token)).json();
    return { id, token };
  }

  async function enter(id, token?) {
    const session = connectSession(() => dial(id, token));
    onTestFinished(session.stop);
    await session.start();
    return session;
  }

  return { ask, post, dial, make, enter };
}
