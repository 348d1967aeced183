import { act, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it, onTestFinished } from 'vitest';
import { createHangmanSession } from '@games/core/hangman';
import { connectSession, createRoom } from '@games/core/remote';
import { createRobotRaceSession } from '@games/core/robot-race';
import { Hangman } from '@games/react/hangman';
import { RobotRace } from '@games/react/robot-race';
import { socketTo } from '../../../../core/test/network.js';

async function serve() {
  const session = createHangmanSession();
  await session.start();
  return createRoom(session);
}

function show(room, seat?, Card = Hangman) {
  const sockets = [];
  const session = connectSession(() => {
    sockets.push(socketTo(room, seat));
    return sockets.at(-1);
  });
  onTestFinished(() => act(session.stop));
  const card = <Card session={session} />;
  const { container } = render(<StrictMode>{card}</StrictMode>);
  const bar = () => container.querySelector('[data-part=room]');
  const says = (text) => waitFor(() => expect(bar()).toHaveTextContent(text));
  const press = async (name) =>
    userEvent.click(await within(container).findByRole('button', { name }));
  return { ...within(container), sockets, says, press };
}

it('shows each friend their own side of a word, from setting it to the swap', async () => {
  const room = await serve();
  const guesser = show(room, 0);
  await guesser.says('Waiting for your friendFriend not here');
  expect(await guesser.findByText('The word has yet to be chosen.')).toBeVisible();
  const [setter, watcher] = [show(room, 1), show(room)];
  await setter.says('Your turnFriend here · 1 watching');
  await watcher.says('Player 2’s turn2 playing · 1 watching');

  const field = await setter.findByRole('textbox', { name: 'Secret word for the other player' });
  await userEvent.type(field, '12{Enter}');
  expect(setter.getByRole('alert')).toHaveTextContent('Type a word with at least one letter');
  await userEvent.clear(field);
  await userEvent.type(field, 'ox{Enter}');
  await guesser.says('Your turn');
  await setter.press('o');
  await setter.says('It is not your turn');
  await watcher.press('o');
  await watcher.says('You are watching');

  await guesser.press('o');
  await guesser.press('z');
  await waitFor(() => expect(setter.getAllByRole('status')[1]).toHaveTextContent('z, incorrect'));
  await guesser.press('x');
  expect(setter.queryByText(/You have/)).toBeNull();
  expect(await guesser.findByText('You win!')).toBeVisible();
  // Each card has a root of its own, and React draws them one at a time.
  expect(await setter.findByText('Your friend found it.')).toBeVisible();
  expect(await watcher.findByText('The word was found.')).toBeVisible();
  expect(watcher.queryByRole('button', { name: 'Play again' })).toBeNull();

  await setter.press('Play again');
  await setter.says('Waiting for your friend');
  await guesser.says('Your friend wants a rematch');
  await guesser.press('Play again');
  expect(await guesser.findByRole('textbox', { name: /Secret word for/ })).toHaveValue('');
});

it('says that it is offline, and that it is back', async () => {
  const guest = show(await serve(), 1);
  await guest.says('Your turn');
  act(() => guest.sockets[0].close());
  await guest.says('Offline. Reconnecting…');
  await guest.says('Your turn');
});

it('says so when it is turned away before any game is seen', async () => {
  const room = { join: ({ send }) => send('{"v":1,"type":"closed","reason":"no-room"}') };
  await show(room, 0).says('You are no longer in this room.');
  expect(screen.queryByRole('button', { name: 'a' })).toBeNull();
});

it('renders on a server, and dials nothing there', () => {
  let dialled = 0;
  const session = connectSession(() => dialled++);
  expect(renderToString(<Hangman session={session} />)).toContain('data-state="dealing"');
  expect(dialled).toBe(0);
});
