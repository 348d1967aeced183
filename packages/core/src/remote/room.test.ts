import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createFloodItSession } from '@games/core/flood-it';
import { createHangmanSession } from '@games/core/hangman';
import { createRoom } from '@games/core/remote';
import { createRobotRaceSession } from '@games/core/robot-race';
import { createSnowQuestSession } from '@games/core/snow-quest';
import { joinRaw, visit } from '../../test/network.js';

const PLAYERS = {
  size: 4,
  seed: 'hidden-seed',
  robots: [{ driver: 'player' }, { driver: 'player' }],
};
const play = (move) => ({ type: 'play', move });

async function serve(session, settings?) {
  await session.start();
  const room = createRoom(session, { rate: 1000, ...settings });
  const guests = [];
  for (let seat = 0; seat < room.seats; seat++) guests.push(await visit(room, seat));
  return { session, room, guests, watcher: await visit(room) };
}

async function finishRace({ session, guests }, beforeEachMove = () => {}) {
  while (session.state.view.status === 'playing') {
    beforeEachMove();
    await guests[session.state.view.turn].send(play(session.match.hint()));
  }
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('Robot Race', () => {
  const race = (options = PLAYERS) => serve(createRobotRaceSession({ options }));

  it('lets only the seat in turn move, and tells only the sender of a refusal', async () => {
    const { session, guests, watcher } = await race();
    const all = [...guests, watcher];
    expect(all.map((guest) => guest.session.state.can.play)).toEqual([true, false, false]);
    await guests[1].send(play('up'));
    await watcher.send(play('up'));
    await guests[0].send(play('sideways'), play('up'), play('up'));
    expect(all.map((guest) => guest.refusals())).toEqual([
      ['unknown-move', 'not-your-turn'],
      ['not-your-turn'],
      ['watching'],
    ]);
    expect(session.match.history).toHaveLength(1);
    expect(all.map((guest) => guest.session.state.can.play)).toEqual([false, true, false]);
  });

  it.each(['undo', 'redo', 'restart', 'back', 'skip', 'deal', 'load', 'pause', 'constructor'])(
    'refuses %s',
    async (type) => {
      const { room, guests, session } = await race();
      await guests[0].send(play('up'));
      const { state } = session;
      const { order, answerTo } = joinRaw(room, 1);
      expect(answerTo(order({ type, options: { size: 12 } })).event.reason).toBe('not-allowed');
      expect(session.state).toBe(state);
    },
  );

  it('discloses neither seed nor dice before the end, and takes no dice from the seed', async () => {
    const table = await race();
    const { dice } = table.session.match.setup;
    expect(dice).toMatch(/^secret-[\da-f]{32}$/);
    expect((await race()).session.match.setup.dice).not.toBe(dice);
    await finishRace(table, () => {
      for (const guest of [...table.guests, table.watcher]) {
        expect(guest.heard()).not.toMatch(/seed|rolls|"save"|secret-/);
      }
    });
    expect(table.watcher.session.state.save).toBe(table.session.match.save());
    expect(table.watcher.events.filter(({ type }) => type === 'end')).toHaveLength(1);
  });

  it('deals a rematch, with fresh dice and the other to start, once both have asked', async () => {
    const table = await race();
    const { session, guests } = table;
    await guests[0].send({ type: 'next' });
    expect(guests[0].refusals()).toEqual(['not-over']);
    await finishRace(table);
    const { dice } = session.match.setup;
    await guests[1].send({ type: 'next' });
    expect(guests[0].session.state).toMatchObject({
      view: { status: 'over' },
      room: { ready: [1] },
    });
    await guests[0].send({ type: 'next' });
    expect(guests[1].session.state).toMatchObject({
      view: { status: 'playing', size: 4 },
      room: { ready: [], turn: 0, seat: 0 },
      can: { play: true },
    });
    expect(guests[0].session.state).toMatchObject({ room: { seat: 1 }, can: { play: false } });
    expect(session.match.setup.dice).not.toBe(dice);
  });

  it('plays on after a stall of 400 rolls, in messages that never grew', async () => {
    const table = await race();
    const { session, guests, watcher } = table;
    while (session.match.history.length < 410) {
      vi.advanceTimersByTime(10);
      await guests[session.state.view.turn].send(play('up'));
    }
    const lengths = watcher.sockets[0].heard.map((text) => text.length);
    expect(Math.max(...lengths.slice(-20))).toBeLessThan(Math.max(...lengths.slice(10, 30)) * 1.2);
    await finishRace(table);
    expect(watcher.session.state.view.status).toBe('over');
  });

  it('tells each their result as the first robot gets home, and offers a rematch then', async () => {
    const { session, room, guests } = await race();
    // The second robot only ever steers up, so it never gets home.
    while (session.state.view.firstHome === null) {
      const { turn } = session.state.view;
      await guests[turn].send(play(turn ? 'up' : session.match.hint()));
    }
    const results = [{ won: true }, { won: false }];
    expect(room.results()).toMatchObject(results);
    expect(guests[0].session.state).toMatchObject({
      view: { status: 'playing' },
      room: { results },
      can: { next: true },
    });
    expect(guests.map((guest) => guest.session.state.result)).toMatchObject(results);
    await guests[0].send({ type: 'next' });
    await guests[1].send(play('up'), { type: 'next' });
    expect(guests[0].session.state.view).toMatchObject({ round: 1, firstHome: null });
    expect(guests[0].session.state.room.results).toBeUndefined();
  });

  it('keeps the ending for a player who is away when the other asks for a rematch', async () => {
    const table = await race();
    await finishRace(table);
    await table.guests[0].session.stop();
    await table.guests[1].send({ type: 'next' });
    const back = await visit(table.room, 0);
    expect(back.session.state).toMatchObject({ view: { status: 'over' }, room: { ready: [1] } });
    expect(back.session.state.room.results).toHaveLength(2);
  });

  it('does not use the host’s rolls again, once an ending has disclosed them', async () => {
    const table = await race({ ...PLAYERS, rolls: [{ steps: 1, facing: 'up' }] });
    expect(table.session.match.setup.rolls).toHaveLength(1);
    await finishRace(table);
    for (const guest of table.guests) await guest.send({ type: 'next' });
    expect(table.session.match.setup.rolls).toEqual([]);
  });

  it('answers for a rival that is no player', async () => {
    const robots = [{ driver: 'player' }, { driver: 'perfect' }];
    const { room, guests, session } = await race({ ...PLAYERS, robots });
    await guests[0].send(play('up'));
    expect(room.seats).toBe(1);
    expect(session.match.history).toHaveLength(2);
    expect(guests[0].session.state.game.isRivalDue).toBe(false);
  });
});

describe('Hangman', () => {
  it('has one friend set the word for the other, and then swaps them', async () => {
    const { guests, watcher } = await serve(createHangmanSession({}));
    const [first, second] = guests;
    expect(first.session.state.room).toMatchObject({ setter: 1, turn: 1, isSetting: true });
    await first.send(play('a'), { type: 'word', word: 'mine' });
    await second.send({ type: 'word', word: '12#34' }, { type: 'word' });
    await second.send({ type: 'word', word: 'quiz' }, { type: 'word', word: 'other' }, play('q'));
    await first.send(...['q', 'x', 'u', 'i'].map(play));
    expect(first.refusals()).toEqual(['not-your-turn', 'not-your-turn']);
    expect(second.refusals()).toEqual([
      'invalid-option',
      'invalid-option',
      'not-your-turn',
      'not-your-turn',
    ]);
    // Bare digits could turn up by chance, in a message's random numbers.
    for (const guest of [first, watcher]) expect(guest.heard()).not.toMatch(/quiz|12#34|other/);

    await first.send(play('z'), { type: 'next' });
    expect(second.session.state.view).toMatchObject({ status: 'won', secret: 'quiz', misses: 1 });
    const resultOf = ({ events }) => events.find(({ type }) => type === 'end').result;
    expect([first, second].map(resultOf)).toMatchObject([{ won: true }, { won: false }]);
    await second.send({ type: 'next' });
    await first.send({ type: 'word', word: 'fjord' });
    await second.send(play('j'));
    expect(watcher.session.state).toMatchObject({
      view: { disguised: '?j???' },
      room: { setter: 1, turn: 0, isSetting: false },
    });
    expect(guests.map(({ session }) => session.state.room.seat)).toEqual([1, 0]);
  });

  it('says the same of any two words of one shape', async () => {
    const states = [];
    for (const word of ['pikachu', 'kitchen']) {
      const { guests } = await serve(createHangmanSession({}));
      await guests[1].send({ type: 'word', word });
      const { view, game } = guests[0].session.state;
      states.push({ view, game });
    }
    expect(states[0]).toEqual(states[1]);
  });

  it('plays the host’s list with one seat', async () => {
    const session = createHangmanSession({ options: { words: ['aa', 'bb', 'cc'] } });
    const { guests } = await serve(session, { seats: 1 });
    const seen = [];
    for (let round = 0; round < 3; round++) {
      seen.push(session.match.setup.word);
      await guests[0].send(play(session.match.hint()), { type: 'next' });
    }
    expect(seen.sort()).toEqual(['aa', 'bb', 'cc']);
    expect(guests[0].events.filter(({ type }) => type === 'list-end')).toHaveLength(1);
  });
});

describe('a game for one', () => {
  it('counts the aids and the time on the server, paused or not', async () => {
    const session = createFloodItSession({ options: { size: 5, seed: 1 }, now: Date.now });
    const [player] = (await serve(session)).guests;
    await player.send(
      { type: 'hint' },
      play(session.match.hint()),
      { type: 'undo' },
      { type: 'pause' },
    );
    vi.advanceTimersByTime(3000);
    while (session.state.view.status === 'playing') await player.send(play(session.match.hint()));
    const { stats } = player.events.find(({ type }) => type === 'end');
    expect(stats).toMatchObject({ hints: 1, undos: 1, elapsedMs: 3000 });
    expect(player.session.elapsed()).toBe(3000);
    expect(player.refusals()).toEqual([]);
  });

  it('deals a next board that the seed does not decide, with the host’s options', async () => {
    const boards = [];
    for (let room = 0; room < 2; room++) {
      const session = createFloodItSession({ options: { size: 5, seed: 1 } });
      const [player] = (await serve(session, { next: () => ({ size: 6 }) })).guests;
      await player.send({ type: 'next' });
      boards.push(player.session.state.view.cells);
    }
    expect(boards[0]).toHaveLength(36);
    expect(boards[0]).not.toEqual(boards[1]);
  });

  it.each([
    ['SnowQuest', createSnowQuestSession, undefined],
    ['Hangman', createHangmanSession, { seats: 1 }],
  ])('deals %s from a secret seed, unless the host gave one', async (_, create, settings) => {
    const { session } = await serve(create(), settings);
    expect(session.options.seed).toMatch(/^secret-/);
    const seeded = await serve(create({ options: { seed: 'ours' } }), settings);
    expect(seeded.session.options.seed).toBe('ours');
  });

  it('keeps the host’s own word or board', async () => {
    const word = await serve(createHangmanSession({ options: { word: 'quiz' } }), { seats: 1 });
    expect(word.session.match.setup.word).toBe('quiz');
    const board = await serve(createFloodItSession({ options: { board: '2x2:0112,2' } }));
    expect(board.watcher.session.state.view.cells).toEqual([0, 1, 1, 2]);
  });

  it('takes typed lines of SnowQuest, and discloses no world', async () => {
    const session = createSnowQuestSession({ options: { seed: 'hidden-seed' } });
    const { guests, watcher } = await serve(session);
    for (const text of ['look', 'save', 'north', 'restore', 'hint'])
      await guests[0].send({ type: 'say', text });
    expect(watcher.session.state.game).toEqual(JSON.parse(JSON.stringify(session.state.game)));
    expect(watcher.session.state.game.transcript.at(-1).command).toBe('hint');
    expect(watcher.heard()).not.toMatch(/hidden-seed|tuning|dice/);
  });
});

describe('createRoom', () => {
  it.each([
    [{ seats: 2 }, /seats must be/],
    [{ rate: 0 }, /rate must be/],
    [{ keep: true }, /keep must be a function/],
    [{ record: '[' }, /record must be/],
    [{ record: '{"version":2}' }, /is damaged in "at"/],
    [{ record: '{"version":3}' }, /is of a later version/],
    [{ seat: 1 }, /key of settings/],
  ])('rejects %j', async (settings, message) => {
    await expect(serve(createFloodItSession({ options: { size: 3 } }), settings)).rejects.toThrow(
      message,
    );
  });

  it('rejects a session that has not started, and a seat that it lacks', async () => {
    const session = createFloodItSession({ options: { size: 3 } });
    expect(() => createRoom(session)).toThrow(/start\(\) has resolved/);
    const { room } = await serve(session);
    expect(() => room.join({ seat: 1, send() {} })).toThrow(/seat must be/);
    expect(() => room.join({ seat: 0, name: ' ', send() {} })).toThrow(/name must be/);
  });

  it('tells the guests of what the host does, and of a move whose listener throws', async () => {
    const { room, session, watcher } = await serve(createRobotRaceSession({ options: PLAYERS }));
    session.send(play('up'));
    const { order, answerTo, messages } = joinRaw(room, 1);
    session.subscribe(() => {
      throw new Error('The host’s own');
    });
    expect(() => answerTo(order(play('up')))).toThrow('The host’s own');
    expect(messages.at(-1).own.done).toBe('raw.0');
    await watcher.send();
    expect(watcher.session.state.view).toEqual(session.state.view);
    expect(watcher.session.state.game.log).toHaveLength(2);
    expect(watcher.events.at(-1)).toMatchObject({ type: 'move', view: session.state.view });
  });

  it('tells only the sender what was refused of a command that did something too', async () => {
    const session = createHangmanSession();
    // As when a host's listener answers a word with a command that the session refuses.
    session.subscribe(
      ({ type }) =>
        type === 'start' && session.state.game.isTwoPlayers && session.send(play('my own word')),
    );
    const { guests, watcher } = await serve(session);
    await guests[1].send({ type: 'word', word: 'quiz' });
    expect(guests[1].events.at(-1)).toMatchObject({ type: 'refused', move: 'my own word' });
    for (const other of [guests[0], watcher]) {
      expect(other.session.state.view.disguised).toBe('????');
      expect(other.heard()).not.toMatch(/refused|my own word/);
    }
  });

  it('refuses to go on from a record whose game could not be opened', async () => {
    const { room } = await serve(createFloodItSession({ options: { size: 3 } }));
    const storage = { getItem: () => '{"version":99,"game":"flood-it"}', setItem() {} };
    const session = createFloodItSession({ options: { size: 3 }, storage, storageKey: 'room' });
    await expect(serve(session, { record: room.record() })).rejects.toThrow(/could not be resumed/);
  });

  it('tells nobody of a move that could not be kept', async () => {
    const keep = vi.fn();
    const { room, watcher } = await serve(createRobotRaceSession({ options: PLAYERS }), { keep });
    const { order, answerTo, messages } = joinRaw(room, 0);
    keep.mockImplementation(() => {
      throw new Error('The disk is full');
    });
    expect(() => answerTo(order(play('up')))).toThrow('The disk is full');
    await watcher.send();
    expect(messages).toHaveLength(1);
    expect(watcher.session.state.game.log).toEqual([]);
  });
});
