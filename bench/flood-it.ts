// Measures Flood-It's solver, on seeded boards or on a file of them: one a line, each a game ID or
// the digits of a square board.
import { createMatch } from '@games/core/engine';
import { floodIt, solve, solveAsync, type FloodItBoard } from '@games/core/flood-it';
import { nameOf, readBoards, seeded, type Shape } from './flood-boards.js';
import { reportExhaustive } from './flood-exhaustive.js';
import { reportReviews } from './flood-review.js';
import { inT, measureT, time } from './measure.js';
import { median } from './median.js';
import { describeSlices, timeSlices } from './slices.js';

const SEEDED: [boards: number, ...Shape][] = [
  [300, 14, 14, 6],
  [300, 8, 8, 4],
  [30, 10, 10, 10],
  [50, 24, 24, 3],
  [50, 28, 7, 6],
  [20, 2, 100, 6],
  [10, 18, 18, 6],
];
const HARD: Shape[] = [
  [14, 14, 6],
  [24, 24, 6],
  [30, 30, 6],
  [100, 100, 10],
];
const LARGEST = { size: 100, colors: 10 };

function reportSolving(name: string, boards: FloodItBoard[]): void {
  console.log(`${name}: ${boards.length} boards`);
  const [quick = 0, best = 0] = (['quick', 'optimal'] as const).map((effort) => {
    let moves = 0;
    let proved = 0;
    const spent = time(() => {
      for (const board of boards) {
        const solution = solve(board, { effort });
        moves += solution.moves.length;
        if (solution.optimal) proved++;
      }
    });
    const mean = inT(spent / boards.length);
    console.log(`  ${effort.padEnd(8)}${moves} moves, ${proved} proved, ${mean} a board`);
    return moves;
  });
  console.log(`  quick is ${(100 * (quick / best - 1)).toFixed(2)}% above optimal`);
}

function reportLargest(): void {
  const deals = [1, 2, 3, 4, 5].map((seed) => time(() => floodIt.setup({ ...LARGEST, seed })));
  const match = createMatch(floodIt, { ...LARGEST, seed: 1 });
  // Off the par solution, each hint is a search.
  for (let move = 0; move < 20; move++) match.play(move % LARGEST.colors);
  const hints = [1, 2, 3, 4, 5].map(() => time(() => match.play(match.hint() ?? 0)));
  console.log('100×100, 10 colours, medians of 5');
  console.log(`  a deal ${inT(median(deals))}; target: at most 25 T`);
  console.log(`  a hint off the par solution ${inT(median(hints))}`);
}

async function reportSlices(shape: Shape): Promise<void> {
  const slices: number[] = [];
  const board = seeded(1, shape);
  const { optimal } = await solveAsync(board, {
    effort: 'optimal',
    onProgress: timeSlices(slices),
  });
  const spent = inT(slices.reduce((sum, slice) => sum + slice));
  const ending = optimal ? 'proved' : 'gave up';
  console.log(`  ${nameOf(shape)}: ${ending} after ${spent}; ${describeSlices(slices)}`);
}

console.log(`T = ${measureT().toFixed(1)} ms`);
console.log('Targets at 14×14, 6 colours: quick within 1% at 0.5 T; optimal, all proved, at 1 T');
const files = process.argv.slice(2);
for (const file of files) reportSolving(file, readBoards(file));
for (const [length, ...shape] of files.length ? [] : SEEDED) {
  reportSolving(
    nameOf(shape),
    Array.from({ length }, (_, seed) => seeded(seed, shape)),
  );
}
reportLargest();
console.log("solveAsync, 'optimal'; target: slices of at most about 10 ms");
for (const shape of HARD) await reportSlices(shape);
await reportReviews();
const peak = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(`Peak memory of this process so far: ${peak} MB; target: under 512 MB`);
if (!files.length) reportExhaustive();
