import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createRandom } from '@games/core/engine';
import { connectSession, createRoom } from '@games/core/remote';
import { createRobotRaceSession } from '@games/core/robot-race';
import { settle, socketTo, visit } from '../../test/network.js';

const options = { size: 12, seed: 1, robots: [{ driver: 'player' }, { driver: 'player' }] };
const UP = { type: 'play', move: 'up' };

/** A server that can be started again from what it kept. */
async function createServer(seed = 'dice') {
  const kept = new Map();
  const storage = { getItem: (key) => kept.get(key), setItem: (key, text) => kept.set(key, text) };
  const random = createRandom(seed);
  const roll = () => ({ steps: random.pick([1, 2, 3]), facing: 'up' });
  const rolls = Array.from({ length: 400 }, roll);
  const server = {
    async restart() {
      server.room?.close();
      server.session = createRobotRaceSession({
        options: { ...options, rolls },
        storage,
        storageKey: 'race',
      });
      await server.session.start();
      const keep = () => kept.set('room', server.room.record());
      server.room = createRoom(server.session, { record: kept.get('room'), keep, now: Date.now });
    },
  };
  await server.restart();
  return server;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('touches nothing until it is wanted, and then takes a socket that is already open', async () => {
  const { room } = await createServer();
  const socket = socketTo(room, 0);
  await settle();
  const session = connectSession(socket);
  expect(session.state).toMatchObject({
    phase: 'loading',
    isPlaceholder: true,
    can: { play: false },
  });
  expect(vi.getTimerCount()).toBe(0);
  // As under StrictMode.
  await Promise.all([session.start(), session.stop(), session.start()]);
  await settle();
  expect(session.state).toMatchObject({
    phase: 'ready',
    room: { seat: 0, present: [true, false] },
  });
  await session.stop();
  expect([socket.readyState, vi.getTimerCount()]).toEqual([1, 0]);
});

it('goes offline at a cut, catches up by itself and keeps its seat', async () => {
  const { room } = await createServer();
  const [first, second] = [await visit(room, 0), await visit(room, 1)];
  second.sockets[0].close();
  await first.send(UP);
  await second.send(UP);
  expect(second.session.state).toMatchObject({ phase: 'offline', view: { turn: 0 } });
  expect(second.refusals()).toEqual(['offline']);
  expect(first.session.state.room.present).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(250);
  expect(second.session.state).toMatchObject({
    phase: 'ready',
    can: { play: true },
    room: { seat: 1 },
  });
});

it('acts no move out again when the server starts again', async () => {
  const server = await createServer();
  const guest = await visit(() => server.room, 0);
  await guest.send(UP);
  const { last, view } = guest.session.state;
  await server.restart();
  guest.sockets[0].close();
  await vi.advanceTimersByTimeAsync(250);
  expect(guest.session.state.phase).toBe('ready');
  expect(guest.session.state.last).toBe(last);
  expect(guest.session.state.view).toBe(view);
});

it('notices a network that has died without closing', async () => {
  const { room } = await createServer();
  let isDead = false;
  const guest = await visit(room, 0, (deliver) => isDead || queueMicrotask(deliver));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(guest.sockets).toHaveLength(1);
  isDead = true;
  await guest.send(UP);
  await vi.advanceTimersByTimeAsync(15_000);
  expect(guest.session.state.phase).toBe('offline');
  isDead = false;
  await vi.advanceTimersByTimeAsync(15_000);
  expect(guest.session.state.game.log).toHaveLength(1);
});

it('stops dialling once it is turned away, and says why', async () => {
  const guest = await visit({
    join({ send }) {
      send('{"v":1,"type":"closed","reason":"no-room"}');
      return { receive() {}, leave() {} };
    },
  });
  expect(guest.session.state).toMatchObject({ phase: 'offline', room: { closed: 'no-room' } });
  expect(vi.getTimerCount()).toBe(0);
});

it('stops at another version of the protocol, and passes over the host’s own messages', async () => {
  function join({ send }) {
    ['chat', '{"chat":1}', '{"v":1,"type":"state"}', '{"v":2}'].forEach(send);
    return { receive() {}, leave() {} };
  }
  const room = { join };
  expect((await visit(room, 0)).session.state.room.closed).toBe('version');
});

it('refuses what it could not send, and goes on', async () => {
  const guest = await visit((await createServer()).room, 0);
  await guest.send(null, { type: 'play', move: 1n }, { type: 'play', move: 'x'.repeat(5000) }, UP);
  expect(guest.refusals()).toEqual(['malformed', 'malformed', 'too-large']);
  expect(guest.session.state.game.log).toHaveLength(1);
});

it.each(Array.from({ length: 12 }, (_, seed) => seed))(
  'ends with the server’s view when messages are dropped, repeated and delayed, seed %i',
  async (seed) => {
    const random = createRandom(seed);
    vi.spyOn(Math, 'random').mockImplementation(() => random.below(1000) / 1000);
    const server = await createServer(seed);
    let isRough = true;
    function carry(deliver) {
      const copies = isRough ? random.pick([0, 1, 1, 2, 3]) : 1;
      for (let copy = 0; copy < copies; copy++)
        setTimeout(deliver, random.pick([1, 20, 300, 4000]));
    }
    const guests = [];
    for (const seat of [0, 1, undefined]) guests.push(await visit(() => server.room, seat, carry));

    /** For each turn, the moves that were sent by a guest who was looking at it. */
    const meant = new Map();
    const sent = [0, 0];
    for (let step = 0; step < 600; step++) {
      const seat = random.below(2);
      const { state, send } = guests[seat].session;
      const turn = state.game?.log.length;
      const answered =
        guests[seat].refusals().length +
        (state.game?.log ?? []).filter(({ events }) => events[0].robot === seat).length;
      if (state.can.play && answered >= sent[seat]) {
        const move = random.pick(['up', 'right', 'roll']);
        meant.set(turn, [...(meant.get(turn) ?? []), move]);
        sent[seat]++;
        send({ type: 'play', move });
      }
      if (!random.below(40)) random.pick(guests).sockets.at(-1).close();
      if (!random.below(150)) {
        await server.restart();
        for (const { sockets } of guests) sockets.at(-1).close();
      }
      await vi.advanceTimersByTimeAsync(200);
    }
    isRough = false;
    await vi.advanceTimersByTimeAsync(40_000);

    const { history } = server.session.match;
    expect(history.length).toBeGreaterThan(10);
    expect(history.map(({ move }) => [move])).toEqual([...meant.values()]);
    for (const guest of guests) {
      const { phase, view, game, room } = guest.session.state;
      expect({ phase, view, game }).toEqual({
        phase: 'ready',
        view: server.session.state.view,
        game: server.session.state.game,
      });
      expect(room).toMatchObject({ present: [true, true], watchers: 1 });
      expect(guest.refusals()).toEqual([]);
    }
    vi.restoreAllMocks();
  },
);
