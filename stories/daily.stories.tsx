import { Hangman } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { commonControls } from './support/controls.js';
import { example } from './support/example.js';
import { press, staged } from './support/staging.js';

const words = ['otter', 'heron', 'newt', 'vole', 'kingfisher'];
const DAILY_PROPS = ['daily', 'seed', 'storageKey', 'share'];

/** One prop makes any game a daily puzzle, with a streak, a chart, a calendar and a result to share. */
const meta = {
  title: 'Daily',
  component: Hangman,
  args: { daily: true, words },
  argTypes: commonControls,
  parameters: { controls: { include: DAILY_PROPS }, docs: { controls: { include: DAILY_PROPS } } },
} satisfies Meta<typeof Hangman>;
export default meta;
type Story = StoryObj<typeof meta>;

/** The first ending is the day's result, and play after it is practice. A `storageKey` keeps it. */
export const Today: Story = { args: { storageKey: 'daily' } };

/** A link can carry a date, so that a friend anywhere gets the same puzzle. */
export const AGivenDay: Story = { args: { daily: '2024-02-29' } };

/** A week of words from a JSON file, with weekends off. The calendar offers only those days. */
export const Schedule: Story = staged({
  ...example('daily/schedule'),
  play: async (context) => {
    const { canvas } = context;
    await waitFor(() => expect(context.canvasElement).toHaveTextContent('A blue flash'));
    await press(context, 'Results');
    const saturday = await canvas.findByRole('button', { name: 'January 9, 2027' });
    await expect(saturday).toHaveAttribute('aria-disabled', 'true');
  },
});

/** A day that has not begun anywhere is not dealt, whatever a link or a prop asks for. */
export const NotOutYet: Story = { args: { daily: '2999-01-01' } };

/** A puzzle that cannot be had is never replaced by another. */
export const FailedToLoad: Story = staged({
  ...example('daily/from-a-server'),
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('could not be loaded');
  },
});

/** The results panel of a player who has brought a record from another browser. */
export const Results: Story = staged({
  ...example('daily/results'),
  play: async (context) => {
    await press(context, 'Results');
    const chart = await context.canvas.findByRole('table', { name: 'Days by misses' });
    await expect(chart).toHaveTextContent('Not won2');
  },
});
