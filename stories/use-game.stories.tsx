import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { example } from './support/example.js';

/**
 * `useGame(game, options)` holds a match for a view of your own, with none of our markup or styles.
 * Without a `seed`, `match` and `view` are `undefined` until the browser deals.
 */
const meta = { title: 'useGame' } satisfies Meta;
export default meta;

/** A whole Hangman in a dozen lines. */
export const CustomView: StoryObj = {
  ...example('use-game/custom-view'),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'e' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('?e???e??');
  },
};
