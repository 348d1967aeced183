// Plays 1,000 rooms at once on loopback: on our server, and on boardgame.io's.
import { strictEqual } from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { seatOurs, seatPeer, type Player, type Seat } from './rooms-players.js';

const ROOMS = 1000;
const AT_ONCE = 50;
const WARM_UP = 10;
const MOVES = 40;
const LONG_GAME = 2000;
const CELLS = 25;
const MOST_SECONDS = 300;

const count = (value: number): string => Math.round(value).toLocaleString('en');

/** Each player moves on hearing of the other's move. Resolves to the bytes that told of each. */
function play(players: Player[], moves: number): Promise<number[]> {
  const sizes: number[] = [];
  return new Promise((resolve) => {
    let finished = 0;
    players.forEach((player, seat) => {
      let heard = 0;
      player.onMove = (bytes) => {
        if (++heard % 2 !== seat) sizes.push(bytes);
        if (heard < moves && heard % 2 === seat) player.press((heard * 7) % CELLS);
        if (heard === moves && ++finished === players.length) resolve(sizes);
      };
    });
    players[0]?.press(0);
  });
}

async function measure(name: string, which: string, seat: Seat): Promise<[number, number]> {
  const server = fork(new URL('rooms-server.ts', import.meta.url), [which]);
  const [{ address, port }] = (await once(server, 'message')) as [AddressInfo];
  strictEqual(address, '127.0.0.1');
  async function cpuSeconds(): Promise<number> {
    server.send('cpu');
    const [{ user, system }] = (await once(server, 'message')) as [NodeJS.CpuUsage];
    return (user + system) / 1e6;
  }

  const rooms: Player[][] = [];
  while (rooms.length < ROOMS) {
    rooms.push(...(await Promise.all(Array.from({ length: AT_ONCE }, () => seat(port)))));
  }
  await Promise.all(rooms.map((room) => play(room, WARM_UP)));
  const cpuBefore = await cpuSeconds();
  const start = performance.now();
  await Promise.all(rooms.map((room) => play(room, MOVES)));
  const byClock = (ROOMS * MOVES * 1000) / (performance.now() - start);
  const byCpu = (ROOMS * MOVES) / ((await cpuSeconds()) - cpuBefore);
  const sizes = await play(await seat(port), LONG_GAME);
  server.disconnect();
  await once(server, 'exit');

  const most = (from: number): number => Math.max(...sizes.slice(from, from + 100));
  console.log(
    `  ${name.padEnd(13)} ${count(byClock)} moves/s; ${count(byCpu)} a second of the server's CPU`,
  );
  console.log(
    `  ${''.padEnd(13)} bytes to a guest: ${most(0)} in the first 100 moves, ${most(LONG_GAME - 100)} by move ${count(LONG_GAME)}`,
  );
  return [byClock, byCpu];
}

setTimeout(() => {
  console.error(`Stopped after ${MOST_SECONDS} seconds.`);
  process.exit(1);
}, MOST_SECONDS * 1000).unref();

console.log(
  `Lights Out for two: ${MOVES} moves in each of ${count(ROOMS)} rooms at once, in memory.`,
);
const ours = await measure('@games/rooms', 'ours', seatOurs);
const peer = await measure('boardgame.io', 'peer', seatPeer);
const [byClock, byCpu] = ours.map((rate, index) => (rate / (peer[index] as number)).toFixed(1));
console.log(
  `Ours is ${byClock} times as fast by the clock, and ${byCpu} by CPU (target: at least 3).`,
);
