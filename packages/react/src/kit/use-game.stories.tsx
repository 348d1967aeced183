import { hangman } from '@games/core/hangman';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { useGame } from './use-game.js';

/**
 * `useGame(game, options)` holds a match for a view of your own, with none of our markup or styles.
 * Without a `seed`, `match` and `view` are `undefined` until the browser deals.
 */
const meta = {
  title: 'useGame',
  parameters: { docs: { source: { type: 'code' } } },
} satisfies Meta;
export default meta;

/** A whole Hangman in a dozen lines. */
export const CustomView: StoryObj = {
  render: function TinyHangman() {
    const { match, view } = useGame(hangman, { word: 'headless' });
    if (!match) return <p>Dealing…</p>;
    return (
      <>
        <p role="status">
          {view.secret ?? view.disguised} ({view.status}, {view.missesLeft} misses left)
        </p>
        <div className="host-row">
          {match.moves().map((letter) => (
            <button key={letter} onClick={() => match.play(letter)}>
              {letter}
            </button>
          ))}
        </div>
      </>
    );
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'e' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('?e???e??');
  },
};
