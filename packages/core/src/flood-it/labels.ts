import { commonLabels, historyLabels } from '../engine/common-labels.js';

/** The English wording of Flood-It. */
export const floodItLabels = {
  ...commonLabels,
  ...historyLabels,
  title: 'Flood-It',
  rules:
    'You hold the top-left corner. Pick a colour to turn your area that colour and absorb the cells of it that you touch. Make the whole board one colour before your moves run out.',
  absorbed: { one: 'Absorbed {count} cell.', other: 'Absorbed {count} cells.' },
  sameColor: 'You already hold that colour.',
  won: {
    one: 'You win! Flooded in {count} move. Par is {par}.',
    other: 'You win! Flooded in {count} moves. Par is {par}.',
  },
  lost: 'Out of moves. You lose!',
};
