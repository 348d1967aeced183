import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { example } from './support/example.js';

export default { title: 'In an article' } satisfies Meta;

/** A card from `@games/react/lazy` holds its room, and loads as it nears the screen. */
export const Lazy: StoryObj = {
  ...example('article/lazy'),
  play: async ({ canvas, canvasElement }) => {
    const state = (): unknown =>
      canvasElement.querySelector<HTMLElement>('[data-game]')?.dataset.state;
    await expect(state()).toBe('loading');
    canvas.getByRole('region').scrollTo(0, 1380);
    await waitFor(() => expect(state()).toBe('playing'));
  },
};
