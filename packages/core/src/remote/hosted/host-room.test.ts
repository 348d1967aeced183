import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createFloodItSession } from '@games/core/flood-it';
import { createHangmanSession } from '@games/core/hangman';
import { createRoomRecord, hostRoom } from '@games/core/remote';
import { createRobotRaceSession } from '@games/core/robot-race';
import { settle, visit } from '../../../test/network.js';
import { readName } from '../names.js';

const [ANA, BEN, CAT] = ['a', 'b', 'c'].map((letter) => letter.repeat(22));
const robots = [{ driver: 'player' }, { driver: 'player' }];
const GAMES = {
  hangman: createHangmanSession,
  'flood-it': (given) => createFloodItSession({ ...given, options: { ...given.options, size: 5 } }),
  race: (given) => createRobotRaceSession({ ...given, options: { ...given.options, robots } }),
};
const createSession = (game, settings) => GAMES[game]?.(settings);

async function serve(game = 'race') {
  const server = {
    kept: createRoomRecord({ game, token: ANA, name: ' Ana ' }),
    async restart() {
      server.room?.close();
      const keep = (record) => (server.kept = record);
      server.room = await hostRoom(server.kept, { createSession, keep });
    },
    enter: (token?) => visit(() => server.room, token),
    async sit(token, fields = {}) {
      const guest = await server.enter(token);
      await guest.send({ type: 'sit', ...fields });
      return guest;
    },
  };
  await server.restart();
  return server;
}

const roomOf = (guest) => guest.session.state.room;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('seats', () => {
  it('are taken by a press, not by looking', async () => {
    const { enter, sit } = await serve();
    const [host, preview, watcher] = [await enter(ANA), await enter(CAT), await enter()];
    expect(roomOf(host)).toMatchObject({ seat: 0, isHost: true, names: ['Ana', null] });
    expect([preview, watcher].map((guest) => roomOf(guest).canSit)).toEqual([true, false]);

    const otherTab = await enter(BEN);
    const friend = await sit(BEN, { name: 'Ben' });
    for (const tab of [friend, otherTab])
      expect(roomOf(tab)).toMatchObject({ seat: 1, isHost: false });
    expect(roomOf(host)).toMatchObject({ names: ['Ana', 'Ben'], watchers: 2 });
    expect(roomOf(preview).canSit).toBe(false);
    for (const late of [preview, watcher]) await late.send({ type: 'sit' });
    expect([preview.refusals(), watcher.refusals()]).toEqual([['no-seat'], ['watching']]);

    await friend.send({ type: 'sit', name: 'x'.repeat(25) }, { type: 'sit', name: '雪' });
    expect(friend.refusals()).toEqual(['bad-name']);
    expect(roomOf(host).names).toEqual(['Ana', '雪']);
  });

  it('move to another device, by a pass that works once and that nobody else sees', async () => {
    const server = await serve();
    const [laptop, friend] = [await server.enter(ANA), await server.sit(BEN)];
    const { pass } = roomOf(laptop);
    const phone = await server.sit(CAT, { pass });
    expect(roomOf(phone)).toMatchObject({ seat: 0, isHost: true, names: ['Ana', ''] });
    expect(roomOf(laptop)).toMatchObject({ seat: null });
    expect(roomOf(laptop).pass).toBeUndefined();
    await laptop.send({ type: 'sit', pass });
    await friend.send({ type: 'sit', pass: roomOf(phone).pass });
    expect([laptop.refusals(), friend.refusals()]).toEqual([['no-seat'], ['no-seat']]);
    expect(friend.heard()).not.toMatch(new RegExp(`${pass}|${ANA}|${CAT}`));
    await server.restart();
    expect(roomOf(await server.enter(CAT)).seat).toBe(0);
  });

  it('are freed by the host, while their player is away', async () => {
    const { enter, sit } = await serve();
    const [host, friend] = [await enter(ANA), await sit(BEN, { name: 'Ben' })];
    await friend.send({ type: 'free', seat: 0 });
    await host.send(...[1, 0, 2, '1'].map((seat) => ({ type: 'free', seat })));
    expect(friend.refusals()).toEqual(['not-allowed']);
    expect(host.refusals()).toEqual(['not-away', 'not-away', 'no-seat', 'no-seat']);
    await friend.session.stop();
    await host.send({ type: 'free', seat: 1 });
    expect(roomOf(await enter(BEN))).toMatchObject({ seat: null, names: ['Ana', null] });
    expect(roomOf(await sit(CAT)).seat).toBe(1);
  });

  it('stay swapped through a restart, and a guest who was cut off hears the ending', async () => {
    const server = await serve('hangman');
    const [host, friend] = [await server.enter(ANA), await server.sit(BEN)];
    await friend.send({ type: 'word', word: 'a' });
    friend.sockets[0].close();
    await host.send({ type: 'play', move: 'a' }, { type: 'next' });
    await server.restart();
    await vi.advanceTimersByTimeAsync(1000);
    expect(friend.events.find(({ type }) => type === 'end').result.won).toBe(false);
    await friend.send({ type: 'next' });
    await server.restart();
    await vi.advanceTimersByTimeAsync(1000);
    expect(roomOf(host)).toMatchObject({ seat: 1, turn: 1, isSetting: true, names: ['', 'Ana'] });
  });
});

it('opens a version 1 room whose friends have swapped', async () => {
  const room = {
    version: 1,
    at: 7,
    changes: 7,
    receipts: [],
    ready: [],
    setter: 0,
    isSetting: true,
  };
  const old = {
    version: 1,
    game: 'hangman',
    seed: 'old',
    tokens: [ANA, BEN],
    madeAt: 0,
    keptAt: 0,
  };
  const hosted = await hostRoom(JSON.stringify({ ...old, room: JSON.stringify(room) }), {
    createSession,
  });
  expect(roomOf(await visit(hosted, ANA))).toMatchObject({
    seat: 1,
    setter: 1,
    turn: 1,
    names: ['', ''],
  });
});

it('opens a version 2 room in its rematch, and rolls the dice that it would have', async () => {
  const fixture = new URL('../../../test/fixtures/room.v2.json', import.meta.url);
  const hosted = await hostRoom(readFileSync(fixture, 'utf8'), { createSession });
  const host = await visit(hosted, ANA);
  expect(roomOf(host)).toMatchObject({ seat: 1, turn: 1, names: ['Ben', 'Ana'], isHost: true });
  await host.send({ type: 'play', move: 'right' });
  expect(host.session.state.view.robots).toMatchObject([
    { x: 1, y: 4, facing: 'right' },
    { x: 4, y: 1, facing: 'right' },
  ]);
});

describe('a room that wakes with its sockets open', () => {
  it('shows nobody as away, and has an answer ready for the idle', async () => {
    const server = await serve();
    await server.sit(BEN);
    const room = await hostRoom(server.kept, { createSession });
    const heard = [];
    const socket = { send: (text) => heard.push(JSON.parse(text)), close() {} };
    const [guest] = room.resume([ANA, BEN].map((token) => ({ socket, token })));
    expect(heard.map(({ state }) => state.room.present)).toEqual([
      [true, true],
      [true, true],
    ]);

    const [request, response] = room.heartbeat();
    guest.receive(request);
    expect(heard.at(-1)).toEqual(JSON.parse(response));
  });

  it('is asked by an idle guest just what it expects', async () => {
    const { room, enter } = await serve();
    const { sockets } = await enter(ANA);
    const send = vi.spyOn(sockets[0], 'send');
    await vi.advanceTimersByTimeAsync(25_000);
    expect(send.mock.calls.flat()).toEqual(Array(2).fill(room.heartbeat()[0]));
  });
});

it('counts the time that it was shut', async () => {
  const server = await serve('flood-it');
  await vi.advanceTimersByTimeAsync(2000);
  await (await server.enter(ANA)).send({ type: 'hint' }, { type: 'sit', name: 'Anna' });
  server.room.close();
  await vi.advanceTimersByTimeAsync(60_000);
  await server.restart();
  const { session } = await server.enter(ANA);
  expect([session.state.stats.hints, session.elapsed()]).toEqual([1, 62_000]);
});

it('holds a person to an allowance of the server’s', async () => {
  const { room } = await serve();
  const connect = (socket) => room.connect(socket, { token: ANA, spend: () => false });
  const guest = await visit({ connect });
  await guest.send({ type: 'play', move: 'up' });
  await settle();
  expect(guest.refusals()).toEqual(['too-fast']);
});

it.each([
  ['cut short', (kept) => JSON.stringify(kept).slice(0, -9), /is damaged/],
  ['of a later version', (kept) => ({ ...kept, version: 3 }), /later version/],
  ['of another game', (kept) => ({ ...kept, game: 'chess' }), /no game "chess"/],
  ['with a later room', (kept) => ({ ...kept, room: '{"version":3}' }), /later version/],
  ['with a damaged game', (kept) => ({ ...kept, session: { text: '{', at: 0 } }), /record/],
  [
    'with a later game',
    (kept) => ({ ...kept, session: { text: '{"version":99,"game":"robot-race"}', at: 0 } }),
    /record/,
  ],
])('refuses a record %s, and writes nothing', async (_, spoil, message) => {
  const spoilt = spoil(JSON.parse((await serve()).kept));
  const keep = vi.fn();
  const text = typeof spoilt === 'string' ? spoilt : JSON.stringify(spoilt);
  await expect(hostRoom(text, { createSession, keep })).rejects.toThrow(message);
  expect(keep).not.toHaveBeenCalled();
});

describe('a name', () => {
  it.each([
    ['  Ana \n María ', 'Ana María'],
    ['\u202eevil', 'evil'],
    ['Jose\u0301', 'José'],
    ['<b>', '<b>'],
    ['می\u200cنا', 'می\u200cنا'],
    ['\u200d \u200b', undefined],
    [7, undefined],
  ])('%j reads as %j', (text, name) => {
    expect(readName(text)).toBe(name);
  });

  it('is tidied once and for all', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 12 }), (text) => {
        const name = readName(text);
        if (name) expect(readName(name)).toBe(name);
      }),
      { seed: 1 },
    );
  });
});
