import { surveyBoard, type FloodItView } from '@games/core';

/** The key of each colour, in the order of a keyboard's top row. */
export const COLOR_KEYS = Array.from('1234567890');
// From the 256-colour palette, and all light enough for black digits.
const BACKGROUNDS = [203, 75, 220, 36, 177, 208, 159, 148, 218, 248];

/** The board as text. Every cell shows its key or, once held, a dot, so colour is never needed. */
export function drawBoard(view: FloodItView, hasColor: boolean): string {
  const { distances } = surveyBoard(view);
  const cells = view.cells.map((color, cell) => {
    const mark = distances[cell] === -1 ? COLOR_KEYS[color] : '.';
    return hasColor ? `\x1b[38;5;16;48;5;${BACKGROUNDS[color]}m${mark} \x1b[0m` : `${mark} `;
  });
  const rows = Array.from({ length: view.height }, (_, row) =>
    cells
      .slice(row * view.width, (row + 1) * view.width)
      .join('')
      .trimEnd(),
  );
  return rows.join('\n');
}
