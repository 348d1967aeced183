import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createFloodItSession, floodItLabels } from '@games/core/flood-it';
import { connectSession, createRoom } from '@games/core/remote';
import { FloodIt } from '@games/react/flood-it';
import * as Parts from '@games/react/flood-it/parts';
import { socketTo } from '../../../core/test/network.js';
import { button, roots } from '../../test/embedding.js';

const SMALL = '5x5:2202330333030223313220203,7';

const status = () => screen.getByRole('status');

const cells = () =>
  [...screen.getByRole('img').querySelectorAll('.gm-cells')].map((path) => path.outerHTML);

async function press(keys) {
  roots()[0].focus();
  await userEvent.keyboard(keys);
}

it("plays a bare board by key, and shows a hint from the host's own button", async () => {
  function HostHint() {
    const session = Parts.useSession();
    return (
      <button onClick={() => session.send({ type: 'hint' })}>
        {`Hints: ${session.state.stats.hints}`}
      </button>
    );
  }
  render(
    <Parts.Root board="2x2:0112,2">
      <Parts.Board />
      <Parts.Status />
      <HostHint />
    </Parts.Root>,
  );
  await userEvent.click(button('Hints: 0'));
  expect(status()).toHaveTextContent('Hint: try Yellow.');
  expect(button('Hints: 1')).toBeVisible();
  await press('23');
  expect(status()).toHaveTextContent('You win!');
});

describe('the status', () => {
  it('tells a screen reader what each colour would absorb, the most first', async () => {
    render(<FloodIt board="4x2:01233222,5" />);
    await press('2');
    expect(status().textContent.replace(/\s+/g, ' ')).toBe(
      'Yellow. Absorbed 1 cell. 4 moves left. 25% flooded. Cells in reach: Blue 4, Green 1.',
    );
  });

  it('is true after a reload', async () => {
    const { unmount } = render(<FloodIt board={SMALL} storageKey="game" />);
    await press('14');
    unmount();
    render(<FloodIt board={SMALL} storageKey="game" />);
    expect(status()).toHaveTextContent(/^2 moves played. 5 moves left./);
  });
});

it.each([
  ['r', () => press('r')],
  ['New board', () => userEvent.click(button('New board'))],
  ['Restart', () => userEvent.click(button('Restart'))],
])('brings back a game that %s replaced', async (_, replace) => {
  render(<FloodIt seed="back" size={6} />);
  await userEvent.click(screen.getAllByRole('button', { name: /absorbs/ })[0]);
  const before = cells();
  await replace();
  expect(status()).toHaveTextContent('Start from the top left.');
  await userEvent.click(button('Back to last game'));
  expect(status()).toHaveTextContent('1 move played.');
  expect(cells()).toEqual(before);
});

it.each([
  ['the usual colour', {}, undefined, 'Yellow'],
  ['a colour that the host repainted', { '--games-color-1': 'teal' }, undefined, 'Colour 2'],
  ['one that it named too', { '--games-color-1': 'teal' }, { color1: 'Teal' }, 'Teal'],
  ['one under a whole translation', { '--games-color-1': 'teal' }, floodItLabels, 'Colour 2'],
])('gives a true name to %s', async (_, style, labels, name) => {
  render(<FloodIt board="2x2:0112,2" style={style} labels={labels} />);
  await act(() => new Promise(requestAnimationFrame));
  await press('h');
  expect(status()).toHaveTextContent(`Hint: try ${name}.`);
  expect(button(`${name}: absorbs 2 cells`)).toHaveAttribute('data-state', 'hinted');
});

it.each([
  [{}, '1–6 Pick a colour|H Hint|Z Undo|Y Redo|R New board|M Marks'],
  [{ board: '2x2:0112', controls: { undo: false } }, '1–3 Pick a colour|H Hint|R Restart|M Marks'],
])('shows the keys that work with %j', async (props, keys) => {
  render(<FloodIt size={4} {...props} />);
  await userEvent.click(button('How to play'));
  const items = within(screen.getByRole('list', { name: 'Keys' })).getAllByRole('listitem');
  expect(items.map((item) => item.textContent).join('|')).toBe(keys);
});

it('plays a remote game, which a spectator watches with marks of their own', async () => {
  const served = createFloodItSession({ options: { board: '2x2:0112,2' } });
  await served.start();
  const room = createRoom(served);
  const [player, watcher] = [0, undefined].map((seat) => {
    const session = connectSession(() => socketTo(room, seat));
    onTestFinished(session.stop);
    return within(render(<FloodIt session={session} />).container);
  });

  await userEvent.click(await watcher.findByRole('switch', { name: 'Marks' }));
  expect(watcher.getByRole('switch')).toBeChecked();
  expect(watcher.queryByRole('button', { name: /absorbs/ })).toBeNull();
  for (const name of ['Yellow: absorbs 2 cells', 'Blue: absorbs 1 cell']) {
    await userEvent.click(await player.findByRole('button', { name }));
  }
  await player.findByText('You win! Flooded in 2 moves. Par is 2.');
  await watcher.findByText('Flooded in 2 moves. Par is 2.');
  await userEvent.click(player.getByRole('button', { name: 'Review' }));
  await player.findByText(/^A perfect game/);
});
