import { act, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it, onTestFinished } from 'vitest';
import { createHangmanSession } from '@games/core/hangman';
import { connectSession, createRoom, createRoomRecord, hostRoom } from '@games/core/remote';
import { createRobotRaceSession } from '@games/core/robot-race';
import { createSession } from '@games/core/session';
import { Hangman } from '@games/react/hangman';
import * as Parts from '@games/react/hangman/parts';
import { defineGame } from '@games/react/kit';
import { RobotRace } from '@games/react/robot-race';
import { socketTo } from '../../../../core/test/network.js';

async function serve() {
  const session = createHangmanSession();
  await session.start();
  return createRoom(session);
}

function show(room, seat?, Card = Hangman) {
  const sockets = [];
  const session = connectSession(
    () => {
      sockets.push(socketTo(room, seat));
      return sockets.at(-1);
    },
    typeof seat === 'string' ? { token: seat } : {},
  );
  onTestFinished(() => act(session.stop));
  const card = <Card session={session} />;
  const { container } = render(<StrictMode>{card}</StrictMode>);
  const bar = () => container.querySelector('[data-part=room]');
  const says = (text) => waitFor(() => expect(bar()).toHaveTextContent(text));
  const press = async (name) =>
    userEvent.click(await within(container).findByRole('button', { name }));
  return { ...within(container), session, sockets, says, press };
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
  expect(setter.getByRole('group', { name: 'Result' })).toHaveTextContent('You lose.');
  expect(await watcher.findByText('The word was found.')).toBeVisible();
  expect(watcher.queryByRole('button', { name: 'Play again' })).toBeNull();

  await setter.press('Play again');
  await setter.says('Waiting for your friend');
  await guesser.says('Your friend wants a rematch');
  await guesser.press('Play again');
  expect(await guesser.findByRole('textbox', { name: /Secret word for/ })).toHaveValue('');
});

it('seats a friend by name at a press, and lets the host free the seat that they leave', async () => {
  const [ana, ben] = ['a', 'b'].map((letter) => letter.repeat(22));
  const room = await hostRoom(createRoomRecord({ game: 'hangman', token: ana, name: 'Ana' }), {
    createSession: (_, settings) => createHangmanSession(settings),
  });
  const [host, friend] = [show(room, ana), show(room, ben)];
  await host.says('Friend not here · 1 watching');
  await userEvent.type(await friend.findByRole('textbox', { name: 'Your name' }), '<Ben>{Enter}');
  await friend.says('Your turnAna is here');
  await host.says('<Ben>’s turn<Ben> is here');
  expect(host.queryByRole('button', { name: 'Free the seat' })).toBeNull();
  await act(friend.session.stop);
  await host.says('Waiting for <Ben><Ben> is away');
  await host.press('Free the seat');
  await host.says('Waiting for your friend');
});

it('tells of a win, and offers a rematch, while the loser still races', async () => {
  const robots = [{ driver: 'player' }, { driver: 'player' }];
  const rolls = [{ steps: 2, facing: 'up' }];
  const session = createRobotRaceSession({ options: { robots, rolls, size: 3 } });
  await session.start();
  const room = createRoom(session);
  const [winner, loser] = [show(room, 0, RobotRace), show(room, 1, RobotRace)];
  await winner.says('Your turn');
  act(() => session.send({ type: 'play', move: 'diagonal' }));
  await winner.says('You win!');
  await loser.says('You lose. Your turn');
  await winner.press('Play again');
  await loser.says('Your friend wants a rematch');
  await loser.press('Play again');
  await winner.says('Your friend’s turn');
});

it.each([
  ['a winner', (view, seat) => ({ won: seat === 0 }), ['Yours!', 'You lose.', 'Player 1 wins']],
  ['a draw', () => ({ won: false }), ['A draw', 'A draw', 'A draw']],
  ['no result', undefined, ['Game over', 'Game over', 'Game over']],
])('heads each side’s ending of a game of your own with %s', async (_, result, headings) => {
  const game = {
    id: 'snap',
    setup: () => ({}),
    checkSetup: () => ({}),
    start: () => ({ status: 'playing' }),
    play: () => ({ ok: true, state: { status: 'won' }, events: [] }),
    view: (state) => state,
    moves: () => ['snap'],
    hint: () => 'snap',
    seats: { count: 2, turn: () => 0, result },
  };
  const labels = { title: 'Snap', rules: 'Be first.', won: 'Yours!' };
  const Snap = defineGame({ game, labels, Board: () => null });
  const session = createSession(game);
  await session.start();
  const room = createRoom(session);
  const guests = [0, 1, undefined].map((seat) => show(room, seat, Snap));
  session.send({ type: 'play', move: 'snap' });
  for (const [index, guest] of guests.entries()) {
    expect(await guest.findByRole('group', { name: 'Result' })).toHaveTextContent(headings[index]);
  }
});

it('gives a host’s own part a stand-in view until the first state', async () => {
  function Own() {
    const { view, isPlaceholder } = Parts.useSession().state;
    return <p>{`${view.status} ${isPlaceholder ? 'stand-in' : 'real'}`}</p>;
  }
  const guest = show(await serve(), 0, (props) => (
    <Parts.Root {...props}>
      <Own />
    </Parts.Root>
  ));
  expect(guest.getByText('playing stand-in')).toBeVisible();
  expect(await guest.findByText('playing real')).toBeVisible();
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
