// Flood-It written as plainly as it can be, to check the solver and the review against.
import { createRandom } from '@games/core/engine';

export function draw(width, height, colors, colorAt) {
  const cells = Array.from({ length: width * height }, (_, cell) =>
    colorAt(cell % width, Math.floor(cell / width)),
  );
  return { width, height, colors, cells };
}

export function seeded(seed, width, height, colors) {
  const random = createRandom(seed);
  return draw(width, height, colors, () => random.below(colors));
}

export function paint(width, cells, color) {
  const painted = [...cells];
  const stack = color === cells[0] ? [] : [0];
  while (stack.length) {
    const cell = stack.pop();
    if (painted[cell] !== cells[0]) continue;
    painted[cell] = color;
    if (cell >= width) stack.push(cell - width);
    if (cell % width > 0) stack.push(cell - 1);
    if (cell % width < width - 1) stack.push(cell + 1);
    if (cell + width < cells.length) stack.push(cell + width);
  }
  return painted;
}

const isFlooded = (cells) => cells.every((color) => color === cells[0]);
export const floods = ({ width, cells }, moves) =>
  isFlooded(moves.reduce((before, color) => paint(width, before, color), cells));

export function fewestMoves({ width, colors, cells }) {
  const seen = new Set();
  let layer = [cells];
  let moves = 0;
  for (; !layer.some(isFlooded); moves++) {
    layer = layer
      .flatMap((before) =>
        Array.from({ length: colors }, (_, color) => paint(width, before, color)),
      )
      .filter((after) => seen.size < seen.add(String.fromCharCode(...after)).size);
  }
  return moves;
}
