import { once } from 'node:events';
import { mkdirSync, readdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { describeRooms } from '../test/contract.js';
import { callersOf, makeFolder, until } from '../test/guests.js';
import { createRooms, readSettings } from './index.js';

vi.mock('node:fs/promises', { spy: true });

async function start(variables, folder) {
  const rooms = createRooms(readSettings({ ...variables, ROOMS_DIR: folder }));
  const server = createServer(rooms.handle).on('upgrade', rooms.upgrade).listen(0, '127.0.0.1');
  await once(server, 'listening');
  async function stop() {
    server.close();
    await rooms.close();
  }
  return { port: server.address().port, stop };
}

describeRooms(start);

it('holds a move back while it cannot be written, and plays it once it can', async () => {
  const folder = makeFolder();
  const server = await start({}, folder);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => (server.stop(), logged.mockRestore()));
  const { make, enter } = callersOf(server);
  const { id, token } = await make('robot-race');
  const player = await enter(id, token);
  mkdirSync(join(folder, `${id}.draft`));
  player.send({ type: 'play', move: 'up' });
  expect((await until(player, ({ phase }) => phase === 'offline')).game.log).toEqual([]);
  expect(logged).toHaveBeenCalled();
  rmdirSync(join(folder, `${id}.draft`));
  await until(player, ({ game }) => game.log.length === 1);
});

it.skipIf(process.platform === 'win32')(
  'tells of a move only once its file and folder are flushed',
  async () => {
    const folder = makeFolder();
    const server = await start({}, folder);
    onTestFinished(server.stop);
    const { make, enter } = callersOf(server);
    const { id, token } = await make('robot-race');
    const [player, watcher] = [await enter(id, token), await enter(id)];
    const finishFlush = await new Promise((resolve) => {
      const sync = () => new Promise((finish) => resolve(finish));
      vi.mocked(open).mockResolvedValueOnce({ sync, close() {} });
      player.send({ type: 'play', move: 'up' });
    });
    expect(vi.mocked(writeFile).mock.lastCall[2].flush).toBe(true);
    expect(open).toHaveBeenLastCalledWith(folder);
    // Another room does not wait, and by then anything sent would have arrived.
    await enter((await make('hangman')).id);
    expect([player.state.game.log, watcher.state.game.log]).toEqual([[], []]);
    finishFlush();
    await until(watcher, ({ game }) => game.log.length === 1);
  },
);

it('plays the move of a guest who hangs up straight after it', async () => {
  const server = await start({}, makeFolder());
  onTestFinished(server.stop);
  const { make, enter, dial } = callersOf(server);
  const { id, token } = await make('robot-race');
  const watcher = await enter(id);
  const socket = dial(id, token);
  const { at } = JSON.parse((await once(socket, 'message'))[0]);
  const command = { type: 'play', move: 'up' };
  socket.send(JSON.stringify({ v: 1, type: 'command', id: 'last', at, command }));
  socket.close();
  await until(watcher, ({ game, room }) => game.log.length === 1 && !room.present[0]);
});

it('passes over a damaged room, and deletes expired rooms but no other file', async () => {
  const folder = makeFolder();
  const id = 'a'.repeat(32);
  writeFileSync(join(folder, `${id}.json`), '{"version":1,');
  writeFileSync(join(folder, 'notes.json'), '{}');
  const server = await start({ ROOMS_HOURS: 1 / 3600 }, folder);
  onTestFinished(server.stop);
  expect((await callersOf(server).enter(id)).state.room.closed).toBe('no-room');
  await expect.poll(() => readdirSync(folder), { timeout: 10_000 }).toEqual(['notes.json']);
});

it.each([
  [{ ROOMS_MAX: 'many' }, 'ROOMS_MAX must be a number above 0, but is "many".'],
  [{ ROOMS_HOURS: '0' }, 'ROOMS_HOURS must be'],
  [{ ROOMS_ORIGINS: 'example.com' }, 'ROOMS_ORIGINS must list sites'],
])('names the bad setting in %j', (variables, message) => {
  expect(() => readSettings(variables)).toThrow(message);
});
