// Times the engine: against boardgame.io, late in a match against early, and loading.
import { deepStrictEqual, strictEqual } from 'node:assert';
import { createMatch, createRandom, loadMatch } from '@games/core/engine';
import { CELLS, lightsOut, startOurs, startPeer, type Press } from './lights-out.js';
import { time } from './measure.js';
import { median } from './median.js';

const LIMIT = 100_000;
const GAME = 1000;
const WINDOW = 500;
const WARM_UPS = 5;
const RUNS = 21;

const random = createRandom('bench');
const presses = Array.from({ length: LIMIT }, () => random.below(CELLS));

const count = (value: number): string => Math.round(value).toLocaleString('en');
const perMove = (ms: number, moves: number): string => `${((ms * 1000) / moves).toFixed(3)} µs`;

function playRange(press: Press, from: number, to: number): ReturnType<Press> {
  let lights;
  for (let move = from; move < to; move++) lights = press(presses[move] as number);
  return lights;
}

/** The median of each of the timings. They take turns, so a busy moment slows them all alike. */
function medians(timings: () => number[]): number[] {
  const runs = Array.from({ length: WARM_UPS + RUNS }, timings).slice(WARM_UPS);
  return (runs[0] ?? []).map((_, index) => median(runs.map((run) => run[index] as number)));
}

function compareWithPeer(): void {
  const engines = [
    { name: '@games/core', start: startOurs },
    { name: 'boardgame.io', start: () => startPeer(false) },
    { name: 'boardgame.io, undo off', start: () => startPeer(true) },
  ];
  const ending = playRange(startOurs(), 0, GAME);
  for (const { start } of engines) deepStrictEqual(playRange(start(), 0, GAME), ending);

  const times = medians(() =>
    engines.map(({ start }) => {
      const press = start();
      return time(() => playRange(press, 0, GAME));
    }),
  );
  console.log(`A game of ${count(GAME)} moves (target: ours at least 50 times as fast)`);
  engines.forEach(({ name }, index) => {
    const ms = times[index] as number;
    const ratio = index ? `: ours is ${count(ms / (times[0] as number))} times as fast` : '';
    console.log(`  ${name.padEnd(23)} ${count((GAME * 1000) / ms).padStart(11)} moves/s${ratio}`);
  });
}

function compareLateWithEarly(): void {
  const [early = NaN, late = NaN] = medians(() => {
    const press = startOurs();
    playRange(press, 0, GAME - WINDOW);
    const first = time(() => playRange(press, GAME - WINDOW, GAME));
    playRange(press, GAME, LIMIT - WINDOW);
    return [first, time(() => playRange(press, LIMIT - WINDOW, LIMIT))];
  });
  console.log(`A move, over the ${WINDOW} that end with it (target: a ratio of at most 1.5)`);
  console.log(`  the ${count(GAME)}th ${perMove(early, WINDOW)}`);
  console.log(`  the ${count(LIMIT)}th ${perMove(late, WINDOW)}: ${(late / early).toFixed(2)}`);
}

function timeLoading(): void {
  console.log('Loading a save (target: time in line with its length)');
  for (const length of [1000, 10_000, 25_000, 50_000, LIMIT]) {
    const match = createMatch(lightsOut);
    for (const cell of presses.slice(0, length)) match.play(cell);
    const text = match.save();
    strictEqual(loadMatch(lightsOut, text).history.length, length);
    const [ms = NaN] = medians(() => [time(() => loadMatch(lightsOut, text))]);
    const moves = count(length).padStart(7);
    console.log(`  ${moves} moves ${ms.toFixed(1).padStart(6)} ms, ${perMove(ms, length)} a move`);
  }
}

console.log(`Lights Out on 5×5, reading the view after each move. Medians of ${RUNS} runs.`);
compareWithPeer();
compareLateWithEarly();
timeLoading();
