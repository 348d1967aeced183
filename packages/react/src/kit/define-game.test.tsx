import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { Button, defineGame } from '@games/react/kit';
import { button } from '../../test/embedding.js';

/** Count to the target, in ones and twos. */
const count = {
  id: 'count',
  setup: ({ target = 3 } = {}) => ({ target }),
  checkSetup: (setup) => setup,
  start: ({ target }) => target,
  play: (left, step) =>
    step > left ? { ok: false, reason: 'tooFar' } : { ok: true, state: left - step, events: [] },
  view: (left) => ({ status: left ? 'playing' : 'won', left }),
  moves: (left) => [1, 2].filter((step) => step <= left),
  hint: (left) => (left ? 1 : undefined),
};

const Count = defineGame({
  game: count,
  labels: { title: 'Count', rules: 'Reach the target.', tooFar: 'Too far.', left: '{left} to go' },
  optionNames: ['target'],
  Board: ({ play, hinted }) =>
    [1, 2].map((step) => (
      <Button key={step} aria-pressed={hinted === step} onClick={() => play(step)}>
        {step}
      </Button>
    )),
  status: (view, t) => t('left', view),
  figures: (view) => [['Left', view.left]],
});

const status = () => screen.getByRole('status');
async function press(...names) {
  for (const name of names) await userEvent.click(button(name));
}

it('plays, refuses, hints, undoes and ends', async () => {
  const onEnd = vi.fn();
  render(<Count onEnd={onEnd} labels={{ won: 'Gagné !' }} />);
  await press('2', '2');
  expect(status()).toHaveTextContent('Too far.');
  await press('Undo', 'Hint');
  expect(status()).toHaveTextContent('3 to go');
  expect(button('1')).toHaveAttribute('aria-pressed', 'true');
  await press('1', '2');
  expect(screen.getByRole('group', { name: 'Result' })).toHaveAccessibleDescription(
    'Gagné ! Left: 0, 1 hint, 1 undo.',
  );
  expect(onEnd).toHaveBeenCalledOnce();
});

it('takes its options as props, and resumes', async () => {
  const { unmount } = render(<Count target={9} storageKey="count" />);
  await press('2');
  unmount();
  render(<Count target={9} storageKey="count" />);
  expect(status()).toHaveTextContent('7 to go');
});

it('brings back a game that was restarted', async () => {
  render(<Count />);
  await press('2', 'Restart');
  expect(status()).toHaveTextContent('3 to go');
  await press('Back to last game');
  expect(status()).toHaveTextContent('1 to go');
});

it("counts only a day's first ending", async () => {
  const onEnd = vi.fn();
  render(<Count target={1} daily="2026-12-25" onEnd={onEnd} />);
  await press('1', 'Restart', '1');
  expect(onEnd.mock.calls.map(([{ scored }]) => scored)).toEqual([undefined, false]);
});
