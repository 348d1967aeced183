import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { example } from './support/example.js';

/** One game, three ways. Each card is an arrangement of parts, and you can make your own. */
const meta = { title: 'Parts' } satisfies Meta;
export default meta;

/** With `fit`, the card fills its box. Drag the box's corner to see the controls move. */
export const TheCard: StoryObj = { ...example('parts/card') };

/** The parts in a layout of your own, with your own buttons and a dialog for the result. */
export const ANewspaper: StoryObj = {
  ...example('parts/newspaper'),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Ask the setter' }));
    await expect(canvas.getByRole('status')).toHaveTextContent(/try/i);
  },
};

/** `Root` and `Board` alone. Click a cell, or press a number key. */
export const ABareBoard: StoryObj = { ...example('parts/bare-board') };
