import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { createRandom } from '@games/core/engine';
import { connectSession } from '@games/core/remote';
import { bundle, callersOf, makeFolder, until } from '../test/guests.js';

const KILLS = 100;
// A race in a room has 400 rolls, and its log 200 entries.
const TURNS_IN_A_ROOM = 150;

it('loses no move that a guest saw accepted, when killed at 100 random moments', async () => {
  const folder = makeFolder();
  const program = join(folder, 'main.cjs');
  writeFileSync(program, await bundle(new URL('main.ts', import.meta.url), { platform: 'node' }));
  const server = { port: 0 };
  const { make, dial } = callersOf(server);
  const random = createRandom('kills');
  let child;
  onTestFinished(() => void child.kill('SIGKILL'));

  async function start() {
    const env = { PORT: '0', ROOMS_DIR: join(folder, 'rooms') };
    child = spawn(process.execPath, [program], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    const line = String(await once(child.stdout, 'data'));
    expect(line).toContain('on 127.0.0.1,');
    server.port = Number(/port (\d+)/.exec(line)[1]);
  }

  let room;
  let seen = [];
  let checked = 0;
  for (let kills = 0; kills <= KILLS; kills++) {
    await start();
    room ??= { ...(await make('robot-race')), friend: randomUUID() };
    const enter = (token) => connectSession(() => dial(room.id, token));
    const guests = [enter(room.token), enter(room.friend)];
    for (const guest of guests) await guest.start();
    expect(guests.map(({ state }) => state.room.seat)).toEqual([0, 1]);
    const { log } = guests[1].state.game;
    expect(log.slice(0, seen.length)).toEqual(seen);
    // Only the move in flight may have been kept unseen.
    expect(log.length - seen.length).toBeLessThanOrEqual(1);

    // Robots that only go up never get home, so a move is always in flight.
    const isLast = log.length > TURNS_IN_A_ROOM - 60;
    for (const guest of isLast ? [] : guests) {
      const move = () => guest.state.can.play && guest.send({ type: 'play', move: 'up' });
      guest.subscribe(
        ({ type }) => type === 'move' && guest.state.game.log.length < TURNS_IN_A_ROOM && move(),
      );
      move();
    }
    if (!isLast) await until(guests[0], ({ game }) => game.log.length > log.length);
    await sleep(random.below(25));
    child.kill('SIGKILL');
    await Promise.all(guests.map((guest) => until(guest, ({ phase }) => phase === 'offline')));
    [seen] = guests.map(({ state }) => state.game.log).sort((a, b) => b.length - a.length);
    await Promise.all(guests.map((guest) => guest.stop()));
    if (isLast) {
      checked += seen.length;
      [room, seen] = [undefined, []];
      // That kill met no move, so it does not count.
      kills--;
    }
  }
  expect(checked + seen.length).toBeGreaterThan(KILLS);
}, 300_000);
