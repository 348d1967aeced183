import { createHangmanSession } from '@games/core/hangman';
import { addDays, dateOf, writeDays, type DayResults } from '@games/core/session';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Hangman } from '../../hangman/index.js';

const words = ['otter', 'heron', 'newt', 'vole', 'kingfisher'];

/** One prop makes any game a daily puzzle, with a streak, a chart, a calendar and a result to share. */
const meta = {
  title: 'Daily',
  component: Hangman,
  args: { daily: true, words },
} satisfies Meta<typeof Hangman>;
export default meta;
type Story = StoryObj<typeof meta>;

/** The first ending is the day's result, and play after it is practice. A `storageKey` keeps it. */
export const Today: Story = { args: { storageKey: 'stories:daily' } };

/** A link can carry a date, so that a friend anywhere gets the same puzzle. */
export const AGivenDay: Story = { args: { daily: '2024-02-29' } };

/** The days before today, latest first, with these misses. Six lose. */
function pastDays(misses: number[]): DayResults {
  const stats = { undos: 0, hints: 0, restarts: 0, elapsedMs: 0 };
  return Object.fromEntries(
    misses.map((score, back) => [
      addDays(dateOf(Date.now()), -1 - back),
      { won: score < 6, score, stats, at: 0 },
    ]),
  );
}

/** The results panel of a player who has brought a record from another browser. */
export const Results: Story = {
  loaders: async () => {
    const session = createHangmanSession({ daily: true, options: { words } });
    await session.start();
    const days = pastDays([2, 1, 3, 2, 6, 0, 2, 4, 3, 2, 1, 6, 5, 3]);
    session.send({ type: 'merge', file: writeDays('hangman', days) });
    return { session };
  },
  render: (_, { loaded }) => (
    <Hangman session={loaded.session as ReturnType<typeof createHangmanSession>} />
  ),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Results' }));
    const chart = await canvas.findByRole('table', { name: 'Days by misses' }, { timeout: 10_000 });
    await expect(chart).toHaveTextContent('Not won2');
  },
};
