// The boards of Flood-It's benchmarks.
import { readFileSync } from 'node:fs';
import { createRandom } from '@games/core/engine';
import { parseBoard, type FloodItBoard } from '@games/core/flood-it';

export type Shape = [width: number, height: number, colors: number];

export const nameOf = ([width, height, colors]: Shape): string =>
  `${width}×${height}, ${colors} colours`;

export function seeded(seed: number, [width, height, colors]: Shape): FloodItBoard {
  const random = createRandom(seed);
  const cells = Array.from({ length: width * height }, () => random.below(colors));
  return { width, height, colors, cells };
}

function readBoard(line: string): FloodItBoard {
  const side = Math.round(Math.sqrt(line.length));
  const board = parseBoard(line.includes(':') ? line : `${side}x${side}:${line}`);
  // Some collections count their colours from 1.
  if (board.colors < 3 || board.cells.includes(0)) return board;
  return { ...board, colors: board.colors - 1, cells: board.cells.map((color) => color - 1) };
}

export function readBoards(file: string): FloodItBoard[] {
  const lines = readFileSync(file, 'utf8').match(/\S+/g) ?? [''];
  return lines.map((line, index) => {
    try {
      return readBoard(line);
    } catch (error) {
      console.error(`Board ${index + 1} of ${file}: ${(error as Error).message}`);
      process.exit(1);
    }
  });
}
