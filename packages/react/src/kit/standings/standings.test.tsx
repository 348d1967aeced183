import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { createHangmanSession } from '@games/core/hangman';
import { Hangman } from '@games/react/hangman';

const stats = (elapsedMs, hints = 0) => ({ elapsedMs, hints, undos: 0, restarts: 0 });
const OPEN = { phase: 'open', players: 120, finished: 101, leaders: [] };
const LOBBY = { phase: 'waiting', isRace: true, finished: 0 };

/** A card on a session that stands still, with these standings. */
async function show(contest, changes = {}) {
  const local = createHangmanSession({ options: { word: 'ox' } });
  await local.start();
  const state = { ...local.state, contest: { ...OPEN, ...contest }, ...changes };
  const send = vi.fn();
  render(<Hangman session={{ ...local, state, send }} />);
  // The card has said that it is in sight.
  send.mockClear();
  const part = screen.getByRole('group', { name: 'Standings' });
  return { send, status: await within(part).findByRole('status'), ...within(part) };
}

it.each([
  [{}, '101 of 120 finished'],
  [{ isFinished: true, rank: 29, beats: 0.72 }, 'Place 29 of 101 · You beat 72%'],
  [{ isFinished: true, rank: 2, beats: 0.996 }, 'Place 2 of 101 · You beat 99%'],
  [{ isFinished: true, rank: 72, beats: 0.29 }, 'Place 72 of 101 · You beat 29%'],
  [{ isFinished: true, rank: 101, beats: 0 }, 'Place 101 of 101'],
  [{ isFinished: true, rank: 1, isRace: true }, 'Place 1 of 101 · 101 of 120 finished'],
  [{ isFinished: true, isPrivate: true }, 'Your result is in.'],
  [{ isRanked: false }, 'This game does not count for the standings.'],
  [{ phase: 'closed' }, 'This contest has closed.'],
  [{ error: 'sign-in' }, 'Sign in to play.'],
  [{ ...LOBBY, players: 1 }, 'Waiting for more players'],
  [{ ...LOBBY, players: 2 }, 'Waiting for the start'],
])('says of %j: %s', async (contest, text) => {
  expect((await show(contest)).status.querySelector('[aria-hidden]').textContent).toBe(text);
});

it('lists the leaders with what decides their places, and keeps names as text', async () => {
  const finisher = { isFinished: true, won: true };
  const { getAllByRole, getByRole } = await show({
    leaders: [
      { ...finisher, rank: 1, name: '<b>Ana</b>', score: 1, stats: stats(61_000) },
      { ...finisher, rank: 2, isYou: true, score: 0, stats: stats(9000, 2) },
      { ...finisher, rank: 3, name: 'Ben', won: false, score: 6, stats: stats(5000) },
      { name: 'Cat', isFinished: false, progress: 0.5 },
      { name: 'Dee', isFinished: false, isPresent: false },
    ],
  });
  const rows = [
    '1<b>Ana</b>1 miss · 1:01',
    '2Anonymous (you)2 hints · 0 misses · 0:09',
    '3BenNot won · 0:05',
    'Cat',
    'DeeAway',
  ];
  getAllByRole('listitem').forEach((row, index) => expect(row).toHaveTextContent(rows[index]));
  expect(getByRole('img', { name: '50% done' })).toBeVisible();
});

it.each([
  [{ phase: 'waiting', needsName: true }, 'Join'],
  [{ canRename: true, isFinished: true, rank: 3 }, 'Add name'],
])('asks for a name when %j', async (contest, action) => {
  const { send, getByRole } = await show(contest);
  await userEvent.type(getByRole('textbox', { name: 'Your name' }), ' Ox ');
  await userEvent.click(getByRole('button', { name: action }));
  expect(send.mock.calls).toEqual([[{ type: 'name', name: 'Ox' }]]);
});

it('lets the owner start a race', async () => {
  const { send, getByRole } = await show({ ...LOBBY, players: 2, isOwner: true });
  await userEvent.click(getByRole('button', { name: 'Start the race' }));
  expect(send).toHaveBeenCalledWith({ type: 'begin' });
});

it('counts down to a start', async () => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  const { getByRole } = await show({ ...LOBBY, startsAt: 2500 });
  expect(getByRole('timer')).toHaveTextContent('3');
  now.mockReturnValue(2000);
  await waitFor(() => expect(getByRole('timer')).toHaveTextContent('1'));
  now.mockRestore();
});

it('is not there outside a contest', () => {
  render(<Hangman word="ox" />);
  expect(screen.queryByRole('group', { name: 'Standings' })).toBeNull();
});
