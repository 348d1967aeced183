import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createRoom } from '@games/core/remote';
import { createSession } from '@games/core/session';
import { visit } from '../../test/network.js';

/** Each seat in turn hides a number, and the one highest number wins. */
function highest(count, seats = {}) {
  const winnerOf = (picks) => {
    const top = Math.max(...picks);
    return picks.indexOf(top) === picks.lastIndexOf(top) ? picks.indexOf(top) : null;
  };
  const view = (picks) => ({ status: picks.length < count ? 'playing' : 'won', picks });
  return {
    id: 'highest',
    setup: () => ({}),
    checkSetup: () => ({}),
    start: () => [],
    play: (picks, move) => ({ ok: true, state: [...picks, move], events: [{ picked: move }] }),
    view,
    moves: () => [1],
    hint: () => 4242,
    seats: {
      count,
      turn: ({ picks }) => picks.length,
      result: ({ status, picks }, seat) =>
        status === 'playing' ? undefined : { won: winnerOf(picks) === seat },
      view: (picks, seat) => ({
        ...view(picks),
        picks: picks.map((pick, owner) => (owner === seat || picks.length === count ? pick : null)),
      }),
      ...seats,
    },
  };
}

async function serve(game, settings?) {
  const session = createSession(game);
  await session.start();
  const room = createRoom(session, settings);
  const guests = [];
  for (let seat = 0; seat < room.seats; seat++) guests.push(await visit(room, seat));
  async function playAll(...picks) {
    for (const move of picks) {
      await guests.find(({ session }) => session.state.can.play).send({ type: 'play', move });
    }
  }
  return { room, guests, playAll, watcher: await visit(room) };
}

const wins = (guests) =>
  guests.map(({ events }) => events.findLast(({ type }) => type === 'end').result.won);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it.each([
  [
    [1, 2],
    [false, true],
  ],
  [
    [2, 2],
    [false, false],
  ],
  [
    [3, 9, 4],
    [false, true, false],
  ],
])('tells each seat its own result after %j', async (picks, expected) => {
  const { guests, playAll, watcher } = await serve(highest(picks.length));
  await playAll(...picks);
  expect(wins(guests)).toEqual(expected);
  expect(watcher.session.state.room.results).toEqual(expected.map((won) => ({ won })));
});

it('shows a seat’s own view, moves and hints to nobody else', async () => {
  const { room, guests, playAll, watcher } = await serve(highest(3));
  await guests[0].send({ type: 'hint' });
  expect(guests[0].session.state.hinted).toBe(4242);
  await playAll('mine');
  expect(guests[0].session.state.view.picks).toEqual(['mine']);
  for (const other of [guests[1], watcher, await visit(room, 2)]) {
    expect(other.session.state.view.picks).toEqual([null]);
    expect(other.heard()).not.toMatch(/mine|[[:]4242[\],}]/);
  }
});

it('has each player start in turn, and gives the host their results by player', async () => {
  const { room, guests, playAll } = await serve(highest(3));
  const starters = [];
  for (let game = 0; game < 4; game++) {
    const starter = guests.findIndex(({ session }) => session.state.can.play);
    starters.push(starter);
    await playAll(9, 1, 1);
    expect(room.results().findIndex(({ won }) => won)).toBe(starter);
    expect(wins(guests).indexOf(true)).toBe(starter);
    for (const guest of guests) await guest.send({ type: 'next' });
  }
  expect(starters).toEqual([0, 2, 1, 0]);
});

it('takes `seats` and `turn` as settings, for a game that declares none', async () => {
  const settings = { seats: 2, turn: ({ picks }) => picks.length };
  const { playAll, watcher } = await serve({ ...highest(2), seats: undefined }, settings);
  await playAll(1, 2);
  expect(watcher.session.state.view).toEqual({ status: 'won', picks: [1, 2] });
});

it.each([
  [{ count: 9 }, /seats.count must be/],
  [{ turn: undefined }, /seats.turn must be a function/],
])('rejects the seats %j', async (seats, message) => {
  await expect(serve(highest(2, seats))).rejects.toThrow(message);
});
