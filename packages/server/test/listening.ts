import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished, vi } from 'vitest';
import { createGameServer } from '../src/index.js';
import { createDatabase } from './databases.js';
import { callersOf } from './room-guests.js';

/** A games server on loopback, which lasts until `stop` or the end of the test. */
export async function listen(settings, http = createServer()) {
  const games = await createGameServer({ database: ':memory:', ...settings });
  games.attach(http);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const { port } = http.address();
  async function stop() {
    http.close();
    await games.close();
  }
  onTestFinished(stop);
  return { games, port, stop, url: `http://127.0.0.1:${port}`, ...callersOf({ port }) };
}

/** An empty database that lasts as long as the test. */
export async function makeDatabase(kind) {
  const database = await createDatabase(kind);
  onTestFinished(database.drop);
  return database;
}

/** Keeps the server's log off the screen, and returns the function that reads it. */
export function captureLog() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  return () => log.mock.calls.flat().join('\n');
}
