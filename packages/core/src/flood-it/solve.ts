import { checkChoice, checkFields, rejectValue } from '../engine/check.js';
import { checkBoard, type FloodItBoard } from './board.js';
import { createMeter, type Meter, type Sliced } from './solver/meter.js';
import { search } from './solver/search.js';

/** Moves that flood a board. */
export interface FloodItSolution {
  /** The colours to play, in order. */
  moves: number[];
  /** Whether it is proved that no shorter solution exists. */
  optimal: boolean;
}

/** The options of `solve`. */
export interface FloodItSolveOptions {
  /** `'quick'`, the default, finds a short solution; `'optimal'` seeks the shortest, and a proof. */
  effort?: 'quick' | 'optimal' | undefined;
}

/** The options of `solveAsync`. */
export interface FloodItSolveAsyncOptions extends FloodItSolveOptions {
  /** An `AbortSignal`. Once it aborts, the search stops and rejects with its reason. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown } | undefined;
  /** Gets the share of the allowed work that is done, which rises from 0 and ends at 1. */
  onProgress?: ((share: number) => void) | undefined;
}

interface Port {
  onmessage: () => void;
  postMessage(message: unknown): void;
  close(): void;
}
declare const MessageChannel: (new () => { port1: Port; port2: Port }) | undefined;
declare function setTimeout(callback: () => void): unknown;

/** Lets the event loop turn. A message, unlike a timer, is not held back for 4 ms or more. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === 'undefined') return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

type Search = Sliced<FloodItSolution>;

function begin(board: FloodItBoard, options: FloodItSolveAsyncOptions, meter: Meter): Search {
  const { effort = 'quick' } = checkFields('options', options, ['effort', 'signal', 'onProgress']);
  return search(checkBoard(board), checkChoice('effort', effort, ['quick', 'optimal']), meter);
}

function finish(slices: Search): FloodItSolution {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** Solves a board or a view, the same way on every machine. Throws `GameError` for bad input. */
export function solve(board: FloodItBoard, options: FloodItSolveOptions = {}): FloodItSolution {
  return finish(begin(board, options, createMeter()));
}

/** A quick solution; or on a large board only its opening, since the player is waiting. */
export function solveForHint(board: FloodItBoard): number[] {
  return finish(search(board, 'hint', createMeter())).moves;
}

/** Gives what `solve` gives, working in slices so short that a page stays responsive. */
export async function solveAsync(
  board: FloodItBoard,
  options: FloodItSolveAsyncOptions = {},
): Promise<FloodItSolution> {
  const meter = createMeter();
  const slices = begin(board, options, meter);
  const { signal, onProgress } = options;
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    rejectValue('onProgress', onProgress, 'a function');
  }
  for (;;) {
    await nextTask();
    if (signal?.aborted) throw signal.reason;
    const slice = slices.next();
    onProgress?.(slice.done ? 1 : meter.share);
    if (slice.done) return slice.value;
  }
}
