import { floodIt, parseBoard, type FloodItOptions } from '@games/core/flood-it';
import { withNextSeed } from '../kit/spec.js';

/** A pasted board is played once; after it come dealt boards again. */
export function nextBoard(options: FloodItOptions): FloodItOptions {
  return withNextSeed({ ...options, board: undefined });
}

/** A board of the same shape and colours that one move floods, so its par needs no search. */
export function standIn(options: FloodItOptions): FloodItOptions {
  // The game checks the other options, before they size anything here.
  floodIt.setup({ ...options, board: '2x2:0001' });
  const shape: FloodItOptions = options.board === undefined ? options : parseBoard(options.board);
  const { size = 14, width = size, height = size, colors = 6 } = shape;
  return { ...options, board: `${width}x${height}:${'0'.repeat(width * height - 1)}${colors - 1}` };
}
