import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Miniflare } from 'miniflare';
import { expect, it, onTestFinished } from 'vitest';
import { factsOf } from '../../core/test/release.js';
import { describeRooms } from '../test/room-contract.js';
import { bundle, callersOf, makeFolder, until } from '../test/room-guests.js';
import released from './test/fixtures/release-2/worker.json';
import config from './wrangler.json';

const script = await bundle(new URL('test/probed.ts', import.meta.url), {
  format: 'esm',
  external: ['cloudflare:workers'],
});
const classes = config.durable_objects.bindings.map(({ name, class_name: className }) => [
  name,
  { className, useSQLite: true },
]);

async function start(variables, folder) {
  const runtime = new Miniflare({
    modules: [{ type: 'ESModule', path: 'worker.js', contents: script }],
    compatibilityDate: config.compatibility_date,
    durableObjects: Object.fromEntries(classes),
    durableObjectsPersist: folder,
    bindings: { ...config.vars, ...variables },
    host: '127.0.0.1',
    // Otherwise it fetches a sample request from the network.
    cf: false,
  });
  async function objectOf(binding, name) {
    const objects = await runtime.getDurableObjectNamespace(binding);
    return objects.get(objects.idFromName(name));
  }
  return { port: Number((await runtime.ready).port), stop: () => runtime.dispose(), objectOf };
}

async function serve(variables = {}, folder = makeFolder()) {
  const server = await start(variables, folder);
  onTestFinished(() => server.stop());
  async function restart() {
    await server.stop();
    Object.assign(server, await start(variables, folder));
  }
  return { server, restart, ...callersOf(server) };
}

describeRooms(start);

it('sleeps while its guests are idle, and wakes with nobody shown as away', async () => {
  const { make, sit, dial } = await serve();
  const { id, token } = await make('robot-race');
  const friend = await sit(id);
  const socket = dial(id, token);
  const { at, run, serial } = JSON.parse((await once(socket, 'message'))[0]);
  await until(friend, ({ room }) => room.present[0]);
  const heard = [];
  const shown = [];
  socket.on('message', (text) => heard.push(JSON.parse(text)));
  friend.subscribe(() => shown.push(friend.state.room.present));

  // An object sleeps after ten seconds in which nothing reached it.
  for (let count = 0; count < 4; count++) {
    await sleep(3300);
    socket.send(JSON.stringify({ v: 1, type: 'hello', seen: serial }));
  }
  const command = { type: 'play', move: 'up' };
  socket.send(JSON.stringify({ v: 1, type: 'command', id: 'a', at, command }));
  await until(friend, ({ can }) => can.play);
  await expect.poll(() => heard.at(-1).own?.done).toBe('a');
  expect(heard.map(({ type }) => type)).toEqual([...Array(4).fill('same'), 'state', 'change']);
  expect(heard[4].run).not.toBe(run);
  expect(new Set(shown.flat())).toEqual(new Set([true]));
  socket.close();
});

it('remembers through a restart how many rooms an address has made', async () => {
  const { post, restart } = await serve({ ROOMS_PER_MINUTE: '1' });
  expect((await post('hangman')).status).toBe(201);
  await restart();
  expect((await post('hangman')).status).toBe(429);
});

it('reads as few rows for a new room among a thousand as for the second', async () => {
  const lobby = await (await serve()).server.objectOf('LOBBY', 'lobby');
  const second = await lobby.rowsReadAfter(1);
  expect(await lobby.rowsReadAfter(1000)).toBe(second);
});

it('turns guests away from a record of a later version, and leaves it as it is', async () => {
  const { server, make, enter, restart } = await serve();
  const { id, token } = await make('hangman');
  await (await server.objectOf('ROOMS', id)).swapRecord('{"version":99}');
  await restart();
  expect((await enter(id, token)).state.room.closed).toBe('damaged');
  expect(await (await server.objectOf('ROOMS', id)).swapRecord('')).toBe('{"version":99}');
});

it('opens the rooms that the second release kept, and plays on', async () => {
  const folder = makeFolder();
  cpSync(new URL('test/fixtures/release-2/worker', import.meta.url), folder, { recursive: true });
  const { enter } = await serve({ ROOMS_HOURS: '1000000' }, folder);
  for (const { id, game, tokens, turn, ready, view } of released) {
    const guests = await Promise.all(tokens.map((token) => enter(id, token)));
    expect(guests.map(({ state }) => state.room.seat)).toEqual([...tokens.keys()]);
    expect(guests[0].state.room).toMatchObject({ turn, ready });
    expect(factsOf(game, guests[0].state.view)).toEqual(view);
  }
  const [guesser] = released[0].tokens;
  const session = await enter(released[0].id, guesser);
  for (const move of 'uiz') session.send({ type: 'play', move });
  await until(session, ({ view }) => view.status === 'won');
});
