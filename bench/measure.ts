import { spawnSync } from 'node:child_process';

const BOARDS = 200;
let baseline: number | undefined;

/** Milliseconds that `work` takes. */
export function time(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** T: the milliseconds that Simon Tatham's Flood takes to deal and solve one board on this machine. */
export function measureT(): number {
  baseline ??=
    time(() => {
      const args = ['--generate', String(BOARDS), '14x14c6m0'];
      const found = ['sgt-flood', '/usr/games/sgt-flood'].some(
        (program) => spawnSync(program, args).status === 0,
      );
      if (!found) throw new Error("The baseline needs sgt-flood, from Debian's sgt-puzzles.");
    }) / BOARDS;
  return baseline;
}

/** A time, and its ratio to T. */
export function inT(milliseconds: number): string {
  return `${(milliseconds / measureT()).toFixed(2)} T (${milliseconds.toFixed(1)} ms)`;
}
