import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { example } from './support/example.js';

/** A card takes a room's session like any other. Here the room runs in the page, in place of a server. */
const meta = { title: 'Rooms' } satisfies Meta;
export default meta;

/** Each friend steers one robot, on their own turn, and reads the ending from their own side. */
export const TwoFriends: StoryObj = {
  ...example('rooms/two-friends'),
  async play({ canvas }) {
    await expect(await canvas.findByText('Your turn')).toBeVisible();
    await expect(await canvas.findByText('Your friend’s turn')).toBeVisible();
  },
};
