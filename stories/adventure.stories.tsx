import { Adventure } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import garden from '../adventures/garden.json' with { type: 'json' };
import lighthouse from '../adventures/lighthouse.json' with { type: 'json' };
import { commonMeta } from './support/common-stories.js';
import { example } from './support/example.js';

const meta = {
  ...commonMeta,
  title: 'Adventure',
  component: Adventure,
  argTypes: { ...commonMeta.argTypes, story: { control: 'object' } },
} satisfies Meta<typeof Adventure>;
export default meta;

type Story = StoryObj<typeof Adventure>;

const story = { ...garden, $schema: undefined };

/** A story is plain JSON. This one has three places: edit it under Controls. */
export const Start: Story = { args: { story } };

/** A whole story of about 15 minutes, with a map laid by hand, and its own pictures, weather and music. */
export const TheLateLight: Story = {
  args: { story: { ...lighthouse, $schema: undefined } },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Take fork' }));
    await expect(canvas.getByRole('group', { name: 'Backpack' })).toHaveTextContent('tuning fork');
  },
};

/** A story names its own hazard, and may reword any of the engine's replies. */
export const OwnHazard: Story = {
  args: {
    story: {
      ...story,
      hazard: { name: 'Sunburn', ending: 'burnt' },
      endings: {
        ...story.endings,
        burnt: { title: 'Well Done', text: 'You go home pink.', cause: 'The sun.' },
      },
      replies: { shivering: 'The back of your neck has begun to glow.' },
      look: { sky: 'sand' },
    },
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('meter', { name: 'Sunburn' })).toBeVisible();
  },
};

/** A story that cannot be won is refused, with the reason. `checkStory` lists every problem. */
export const Unwinnable: Story = {
  args: {
    story: { ...story, things: { ...story.things, hat: { ...story.things.hat, at: 'garden' } } },
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('The straw hat can never be had');
  },
};

/** The hints win any story that `createAdventure` accepts. */
export const Proof: Story = {
  ...example('adventure/proof'),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('group', { name: 'Result' })).toHaveTextContent('Supper');
  },
};
