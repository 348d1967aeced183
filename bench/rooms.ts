// Plays 1,000 rooms at once on loopback: on our server, and on boardgame.io's.
import { strictEqual } from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { median } from './median.js';
import { seatOurs, seatPeer, type Player, type Seat } from './rooms-players.js';

const ROOMS = 1000;
const AT_ONCE = 50;
const MOVES = 8;
const WARM_UPS = 2;
const RUNS = 7;
const LONG_GAME = 2000;
const CELLS = 25;
const MOST_SECONDS = 300;

/** Moves a second: by the clock, by the server's CPU time, and by that of the players' process. */
interface Rates {
  clock: number;
  cpu: number;
  players: number;
}

interface Contender {
  name: string;
  runs: Rates[];
  /** Plays `MOVES` more moves in every room. */
  run: () => Promise<Rates>;
  /** Plays one long game and stops the server. Resolves to the bytes that told of each move. */
  finish: () => Promise<number[]>;
}

const count = (value: number): string => Math.round(value).toLocaleString('en');
const secondsOf = ({ user, system }: NodeJS.CpuUsage): number => (user + system) / 1e6;

/** Each player moves on hearing of the other's move. Resolves to the bytes that told of each. */
function play(players: Player[], moves: number): Promise<number[]> {
  const sizes: number[] = [];
  return new Promise((resolve) => {
    let finished = 0;
    players.forEach((player, seat) => {
      let heard = 0;
      player.onMove = (bytes) => {
        heard++;
        const isDue = heard % 2 === seat;
        if (!isDue) sizes.push(bytes);
        if (isDue && heard < moves) player.press((heard * 7) % CELLS);
        if (heard === moves && ++finished === players.length) resolve(sizes);
      };
    });
    players[0]?.press(0);
  });
}

async function start(name: string, which: string, seat: Seat): Promise<Contender> {
  const server = fork(new URL('rooms-server.ts', import.meta.url), [which]);
  const [{ address, port }] = (await once(server, 'message')) as [AddressInfo];
  strictEqual(address, '127.0.0.1');
  const rooms: Player[][] = [];
  while (rooms.length < ROOMS) {
    rooms.push(...(await Promise.all(Array.from({ length: AT_ONCE }, () => seat(port)))));
  }

  async function cpuSeconds(): Promise<number> {
    server.send('cpu');
    const [usage] = (await once(server, 'message')) as [NodeJS.CpuUsage];
    return secondsOf(usage);
  }

  async function run(): Promise<Rates> {
    const cpuBefore = await cpuSeconds();
    const playersBefore = process.cpuUsage();
    const before = performance.now();
    await Promise.all(rooms.map((room) => play(room, MOVES)));
    const clock = (ROOMS * MOVES * 1000) / (performance.now() - before);
    const players = (ROOMS * MOVES) / secondsOf(process.cpuUsage(playersBefore));
    return { clock, players, cpu: (ROOMS * MOVES) / ((await cpuSeconds()) - cpuBefore) };
  }

  async function finish(): Promise<number[]> {
    const sizes = await play(await seat(port), LONG_GAME);
    server.disconnect();
    return sizes;
  }

  return { name, runs: [], run, finish };
}

function rateOf({ runs }: Contender, by: keyof Rates): number {
  return median(runs.slice(WARM_UPS).map((rates) => rates[by]));
}

setTimeout(() => {
  console.error(`Stopped after ${MOST_SECONDS} seconds.`);
  process.exit(1);
}, MOST_SECONDS * 1000).unref();

console.log(
  `Lights Out for two in ${count(ROOMS)} rooms at once, in memory. Medians of ${RUNS} runs.`,
);
const ours = await start('@games/server', 'ours', seatOurs);
const peer = await start('boardgame.io', 'peer', seatPeer);
// They take turns, so a busy moment slows both alike.
for (let run = 0; run < WARM_UPS + RUNS; run++) {
  for (const contender of [ours, peer]) contender.runs.push(await contender.run());
}
for (const contender of [ours, peer]) {
  const sizes = await contender.finish();
  const [early, late] = [sizes.slice(0, 100), sizes.slice(-100)].map((part) => Math.max(...part));
  console.log(contender.name);
  console.log(`  ${count(rateOf(contender, 'clock'))} moves/s by the clock`);
  console.log(`  ${count(rateOf(contender, 'cpu'))} moves/s of the server's CPU time`);
  console.log(
    `  ${count(rateOf(contender, 'players'))} moves/s of the players' CPU time, which caps the first`,
  );
  console.log(
    `  ${early} bytes a move to a guest at first, and ${late} by move ${count(LONG_GAME)}`,
  );
}
const lead = (by: keyof Rates): string => (rateOf(ours, by) / rateOf(peer, by)).toFixed(1);
console.log(
  `Ours is ${lead('clock')} times as fast by the clock, and ${lead('cpu')} by CPU (target: at least 2).`,
);
