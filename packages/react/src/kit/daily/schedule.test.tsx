import { act, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { FloodIt } from '@games/react/flood-it';
import { Hangman } from '@games/react/hangman';
import * as Parts from '@games/react/hangman/parts';
import { RobotRace } from '@games/react/robot-race';
import { SnowQuest } from '@games/react/snow-quest';
import './daily-panel.js';

const WORDS = { '2027-01-07': 'cat', '2027-01-08': 'dog', '2027-01-11': 'owl' };
const at = (time) => () => Date.parse(time);
const MONDAY = at('2027-01-11T12:00Z');
const isWeekday = (date) => new Date(date).getUTCDay() % 6 !== 0;
const week = { from: '2027-01-07', timeZone: 'UTC', hasPuzzle: isWeekday };

// The 13th begins first at UTC+14, and the card gives that moment by the player's own clock.
const OPENING = `opens on ${new Date('2027-01-13T00:00+14:00').toLocaleDateString('en', { dateStyle: 'long' })}`;

const root = () => document.querySelector('[data-game]');
const bar = () => document.querySelector('[data-part=daily]');
const find = (name) => screen.findByRole('button', { name });
const press = async (name) => fireEvent.click(await find(name));
const type = (keys) => [...keys].forEach((key) => fireEvent.keyDown(root(), { key }));

function game(daily = {}, props = {}) {
  const puzzle = (date) => ({ word: WORDS[date] });
  return (
    <Hangman storageKey="word" calendar={MONDAY} daily={{ ...week, puzzle, ...daily }} {...props} />
  );
}

async function openDay(name) {
  await press('Results');
  await press(name);
}

beforeEach(() => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  return () => logged.mockRestore();
});

it('offers only the days that exist, and counts the present streak over days off', async () => {
  render(game());
  type('owl');
  await press('Results');
  await find('January 8, 2027');
  const offered = document.querySelectorAll('[data-part=day]:not([aria-disabled])');
  expect([...offered].map((day) => day.textContent)).toEqual(['7', '8', '11']);
  expect(await find('Previous month')).toHaveAttribute('aria-disabled', 'true');
  await press('January 8, 2027');
  type('dog');
  expect(bar()).toHaveTextContent('Jan 8, 2027Streak 2');
  await openDay('January 7, 2027');
  type('bdefgh');
  expect([root().dataset.state, bar().textContent]).toEqual(['lost', expect.stringMatching(/k 2/)]);
});

it('opens today again after a past day is won', async () => {
  const { unmount } = render(game());
  type('owl');
  await openDay('January 8, 2027');
  type('dog');
  unmount();
  render(game());
  expect(bar()).toHaveTextContent('Jan 11, 2027Streak 2');
});

it('shows the latest puzzle on a day off, and names the next', async () => {
  render(game({}, { calendar: at('2027-01-09T12:00Z') }));
  expect(bar()).toHaveTextContent('Jan 8, 2027');
  await press('Results');
  expect(await screen.findByRole('timer')).toHaveTextContent('Next puzzle: Mon, Jan 11');
});

it('says that a linked day is off, and leads to the latest', async () => {
  render(game({ date: '2027-01-09' }, { calendar: at('2027-01-10T12:00Z') }));
  expect(screen.getByRole('alert')).toHaveTextContent('There is no puzzle on this day.');
  await press('Results');
  expect((await find('January 8, 2027')).closest('[inert]')).toBeNull();
  await press('Play the latest');
  type('dog');
  expect(root().dataset.state).toBe('won');
});

it("counts down to the midnight of the schedule's zone", async () => {
  render(game({ timeZone: 'Asia/Tokyo' }));
  await press('Results');
  expect(await screen.findByRole('timer')).toHaveTextContent('Next puzzle in 03:00:00');
});

it.each([
  ['is refused', () => Promise.reject(new Error('404')), /404/],
  ['is not valid', () => Promise.resolve({ word: '123' }), /word must be/],
  ['is missing', () => Promise.resolve(undefined), /puzzle/],
])('deals no other when a puzzle %s, and tries again', async (_, answer, cause) => {
  const puzzle = vi.fn(() => Promise.resolve({ word: 'owl' })).mockImplementationOnce(answer);
  render(game({ puzzle }));
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded');
  expect(root().dataset.state).toBe('dealing');
  expect(String(console.error.mock.calls)).toMatch(cause);
  await press('Try again');
  await vi.waitFor(() => expect(root().dataset.state).toBe('playing'));
  expect(screen.queryByRole('alert')).toBeNull();
});

it('ignores a slow answer for a day that the player has left', async () => {
  let arrive, signal;
  const puzzle = (date, given) => {
    if (date === '2027-01-11') return { word: 'owl' };
    signal = given.signal;
    return new Promise((resolve) => (arrive = resolve));
  };
  render(game({ puzzle }));
  await openDay('January 8, 2027');
  expect(screen.getByText('Loading…')).toBeInTheDocument();
  await press('Play today’s');
  await act(async () => arrive({ word: 'dog' }));
  type('owl');
  expect([signal.aborted, root().dataset.state]).toEqual([true, 'won']);
});

it.each([
  ['a puzzle', (word) => game({ puzzle: () => ({ word }) })],
  ['the list', (word) => game({ puzzle: undefined }, { words: [word] })],
])('keeps a game that is begun when %s is edited', (_, gameOf) => {
  const { unmount } = render(gameOf('owl'));
  type('o');
  unmount();
  render(gameOf('yak'));
  type('wl');
  expect(root().dataset.state).toBe('won');
});

it.each([Hangman, FloodIt, RobotRace, SnowQuest])('deals no day before it begins: %#', (Game) => {
  const puzzle = vi.fn();
  render(<Game daily={{ date: '2027-01-13', puzzle }} calendar={MONDAY} />);
  expect(screen.getByRole('alert')).toHaveTextContent(OPENING);
  expect([root().dataset.state, puzzle.mock.calls]).toEqual(['dealing', []]);
});

it('says so in a layout of your own too', () => {
  render(
    <Parts.Root daily="2027-01-13" calendar={MONDAY}>
      <Parts.DailyBar />
      <Parts.Board />
    </Parts.Root>,
  );
  expect(screen.getByRole('alert')).toHaveTextContent(OPENING);
});
