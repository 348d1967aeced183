import { addDays, writeDays } from '@games/core';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { deviceOn, flush, slowServer } from '../../test/server.js';
import { memoryStorage, movesOf, open, OPTIONS } from '../../test/session.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const TODAY = '2025-06-20';
const calendar = () => new Date(`${TODAY}T12:00`).getTime();
const flood = (more) => open('flood-it', { options: { seed: 1 }, ...more });
const lineOf = (session) => session.match.history.map(({ move }) => move);
/** A move that the hint would not make. */
const stray = (session) =>
  session.play(session.match.moves().find((move) => move !== session.match.hint()));

async function twoDevices(game, settings) {
  const server = slowServer();
  const devices = [deviceOn(server, game, settings), deviceOn(server, game, settings)];
  for (const device of devices) await device.visit();
  return [server, ...devices];
}

describe('two devices', () => {
  it("keep a laptop's moves and save, whatever an offline phone has only looked at", async () => {
    const [server, phone, laptop] = await twoDevices('snow-quest', { options: { seed: 1 } });
    laptop.session.advance(8);
    laptop.session.say('save');
    await server.serve();
    phone.isOffline = true;
    phone.session.say(...Array(12).fill('look'));
    await flush();
    await phone.sync();
    for (const session of [phone.session, await laptop.visit()]) {
      expect([movesOf(session), session.state.game.hasSave]).toEqual([8, true]);
    }
  });

  it.each(['after', 'crossing'])(
    'keep the days that they finish in one round trip, %s their first writes',
    async (when) => {
      const server = slowServer();
      const settings = { options: OPTIONS['flood-it'], calendar };
      const devices = [TODAY, addDays(TODAY, -1)].map((daily) =>
        deviceOn(server, 'flood-it', { ...settings, daily }),
      );
      /** Each request lands before any is answered. */
      async function serveTogether() {
        while ((await flush(), server.requests.length))
          for (const request of [...server.requests]) request.advance();
      }
      for (const device of devices) await (when === 'after' ? device.visit() : device.open());
      await serveTogether();
      for (const { session } of devices) session.advance();
      await serveTogether();
      for (const device of [...devices, ...devices]) await device.sync();
      for (const { session } of devices)
        expect(session.state.daily).toMatchObject({ played: 2, streak: 2 });
    },
  );

  it('play on from the later of two lines that parted, with the other behind Back', async () => {
    let time = 1000;
    const [, phone, laptop] = await twoDevices('flood-it', {
      options: { seed: 1 },
      calendar: () => time,
    });
    phone.isOffline = true;
    laptop.session.advance(4);
    await laptop.sync();
    time += 1000;
    stray(phone.session);
    await flush();
    for (const device of [phone, laptop]) await device.sync();
    expect(lineOf(laptop.session)).toEqual(lineOf(phone.session));
    expect(laptop.session.state.earlier).toEqual({ kind: 'unfinished', moves: 4 });
  });

  it('give the cursor to a later undo, and the line to the longer', async () => {
    let time = 1000;
    const [, phone, laptop] = await twoDevices('flood-it', {
      options: { seed: 1 },
      calendar: () => time,
    });
    laptop.session.advance(2);
    for (const device of [laptop, phone]) await device.sync();
    phone.isOffline = true;
    laptop.session.advance(2);
    await laptop.sync();
    time += 1000;
    phone.session.do('undo');
    await flush();
    await phone.sync();
    expect(movesOf(phone.session)).toBe(1);
    phone.session.do('redo', 'redo', 'redo');
    expect(movesOf(phone.session)).toBe(4);
  });

  it('keep both lines when one goes back to a copy that had joined its first move', async () => {
    let time = 1000;
    const [server, phone, laptop] = await twoDevices('flood-it', {
      options: { seed: 1 },
      calendar: () => time,
    });
    laptop.isOffline = true;
    laptop.session.advance(3);
    await flush();
    time += 1000;
    phone.session.advance(1);
    for (const device of [phone, laptop]) await device.sync();
    time += 1000;
    stray(phone.session);
    await server.serve();
    phone.session.do('back');
    await server.serve();
    expect([movesOf(phone.session), phone.session.state.earlier?.moves]).toEqual([3, 2]);
  });

  it('keep no line that was undone and played over', async () => {
    const [, phone, laptop] = await twoDevices('flood-it', { options: { seed: 1 } });
    laptop.session.advance(3);
    for (const device of [laptop, phone]) await device.sync();
    laptop.session.do('undo');
    stray(laptop.session);
    for (const device of [laptop, phone]) await device.sync();
    expect([lineOf(phone.session), phone.session.state.can.back]).toEqual([
      lineOf(laptop.session),
      false,
    ]);
  });
});

describe('a store that cannot be read', () => {
  it.each([1, undefined])('keeps the words won meanwhile, with the seed %s', (seed) => {
    const storage = memoryStorage();
    const list = () => open('hangman', { storage, options: { seed } });
    const first = list();
    first.advance();
    storage.canRead = false;
    const session = list();
    const words = new Set([first.match.setup.word]);
    for (let won = 0; won < 5; won++) {
      if (won) session.do('next');
      words.add(session.match.setup.word);
      session.advance();
    }
    storage.canRead = true;
    session.do('resume');
    expect(list().state).toMatchObject({ game: { wins: words.size }, can: { back: true } });
  });
});

it('plays on, and keeps all, with a store whose first write is slow to show', () => {
  const storage = memoryStorage();
  const { getItem } = storage;
  storage.getItem = () => null;
  const session = open('flood-it', { storage });
  const { setup } = session.match;
  session.advance(3);
  storage.getItem = getItem;
  expect(open('flood-it', { storage }).match).toMatchObject({ setup, history: { length: 3 } });
});

describe('the backup', () => {
  const daily = { options: OPTIONS['flood-it'], daily: true, calendar };

  it('has the win of a page that closed at once, and takes it to the server', async () => {
    const server = slowServer();
    const device = deviceOn(server, 'flood-it', daily);
    (await device.visit()).advance();
    expect((await device.visit()).state.daily.won).toBe(1);
    expect((await deviceOn(server, 'flood-it', daily).visit()).state.daily.won).toBe(1);
  });

  it('shows nobody its copy while the server cannot say whose it is', async () => {
    const device = deviceOn(slowServer(), 'flood-it', daily);
    (await device.visit()).advance();
    await device.sync();
    device.isOffline = true;
    const { state } = await device.visit();
    expect([state.view.movesUsed, state.daily.won, state.notice]).toEqual([0, 0, 'cannotSave']);
    device.isOffline = false;
    expect((await device.visit()).state.daily.won).toBe(1);
  });

  it('gives what was played offline to whoever is then found, and not to the person before', async () => {
    const server = slowServer();
    const shared = deviceOn(server, 'flood-it', daily);
    (await shared.visit()).advance(1);
    await server.serve();
    const alice = server.texts;
    server.texts = {};
    shared.isOffline = true;
    (await shared.visit()).advance(2);
    (await shared.visit()).advance();
    await flush();
    shared.isOffline = false;
    expect((await shared.visit()).state.daily.won).toBe(1);
    await server.serve();
    server.texts = alice;
    expect([movesOf(await shared.visit()), shared.session.state.daily.won]).toEqual([1, 0]);
  });

  const released = readFileSync('packages/core/test/fixtures/records/flood-it.v2.json', 'utf8');
  describe.each(['on a new page', 'on the open page'])(
    'when another person signs in %s',
    (where) => {
      it.each(['no record', 'a record', 'a released record'])(
        'with %s, gives them nothing and loses nothing',
        async (kind) => {
          const bob = slowServer(kind === 'a released record' ? { game: released } : {});
          if (kind === 'a record') await deviceOn(bob, 'flood-it', daily).visit();
          const server = slowServer();
          const shared = deviceOn(server, 'flood-it', daily);
          (await shared.visit()).advance(1);
          await server.serve();
          shared.isOffline = true;
          shared.session.advance();
          await flush();

          const alice = server.texts;
          server.texts = bob.texts;
          shared.isOffline = false;
          await (where === 'on a new page' ? shared.visit() : shared.sync());
          expect([movesOf(shared.session), shared.session.state.daily.result]).toEqual([
            0,
            undefined,
          ]);
          shared.session.do('hint');
          await server.serve();
          expect(JSON.parse(server.texts.game).days).not.toHaveProperty(TODAY);

          server.texts = alice;
          expect((await shared.visit()).state.daily.result).toMatchObject({
            won: true,
            stats: { hints: 0 },
          });
          expect(shared.session.state.stats.hints).toBe(0);
        },
      );
    },
  );

  it('is left alone beside a store that answers at once', () => {
    const backup = memoryStorage();
    flood({ storage: memoryStorage(), backup }).advance(2);
    expect(backup.texts).toEqual({});
  });

  it.each(['{', '[7]', '["{}"]'])('that holds %s is passed over', async (text) => {
    const server = slowServer();
    (await deviceOn(server, 'flood-it', daily).visit()).advance(2);
    await server.serve();
    const backup = memoryStorage({ 'game:backup': text });
    const session = await deviceOn(server, 'flood-it', { ...daily, backup }).visit();
    expect([movesOf(session), session.state.notice]).toEqual([2, undefined]);
  });
});

describe('one device', () => {
  it("keeps today's misses and hint through any number of past days", () => {
    const settings = {
      storage: memoryStorage(),
      daily: true,
      calendar,
      options: { words: ['otter', 'heron'] },
    };
    const session = open('hangman', settings);
    session.play(...'zqxjk');
    session.do('hint');
    for (let back = 1; back <= 25; back++) {
      session.send({ type: 'day', date: addDays(TODAY, -back) });
      session.play('z');
    }
    const later = open('hangman', settings);
    later.advance();
    expect(later.state.daily).toMatchObject({
      date: TODAY,
      result: { score: 5, stats: { hints: 1 } },
    });
  });

  it("keeps last week's list through a long one", () => {
    const storage = memoryStorage();
    const lastWeek = () => open('hangman', { storage, options: { words: ['ox', 'ewe'] } });
    lastWeek().advance();
    const session = open('hangman', { storage });
    for (let word = 0; word < 24; word++) {
      session.advance();
      session.do('next');
    }
    expect([session.state.game.wins, lastWeek().state.game.wins]).toEqual([24, 1]);
  });

  it('steps back through every earlier game, the latest first, and comes round', () => {
    const storage = memoryStorage();
    const session = flood({ storage });
    for (const moves of [3, 1, 2]) {
      session.advance(moves);
      session.do('restart');
    }
    const reloaded = flood({ storage });
    const seen = [1, 2, 3, 4].map(() => (reloaded.do('back'), movesOf(reloaded)));
    expect(seen).toEqual([2, 1, 3, 2]);
  });

  it("scores only a deal's first ending, through a restart, an undo, a load and a reload", () => {
    const storage = memoryStorage();
    const scored = (session) =>
      session.events.filter(({ type }) => type === 'end').map((end) => end.scored);
    const session = flood({ storage });
    const save = session.match.save();
    for (const command of [
      { type: 'restart' },
      { type: 'undo' },
      { type: 'load', save },
      { type: 'restart' },
    ]) {
      session.advance();
      session.send(command);
    }
    const reloaded = flood({ storage });
    reloaded.advance();
    reloaded.do('next');
    reloaded.advance();
    expect([scored(session), scored(reloaded)]).toEqual([
      [true, false, false, false],
      [false, true],
    ]);
  });

  it("reaches a list's results after Play again, and goes on with the open word after a look back", () => {
    const session = open('hangman', { options: { words: ['ox', 'ewe', 'yak'] } });
    for (let word = 0; word < 3; word++) {
      session.advance();
      session.do('next');
    }
    session.play('z');
    const { view } = session.state;
    session.do('back');
    expect(session.state.game).toMatchObject({
      isListEnded: true,
      wins: 3,
      results: { length: 3 },
    });
    session.do('next');
    expect(session.state).toMatchObject({ view, game: { place: 1, wins: 3, results: [] } });
  });

  it('names a restore as what Back would undo', () => {
    const session = open('snow-quest', { options: { seed: 1 } });
    session.say('save');
    session.advance(3);
    session.say('restore');
    expect(session.state.earlier).toEqual({ kind: 'restored', moves: 3 });
  });

  it('keeps a hint before the first move beside another tab, and a redo through a reload', () => {
    const storage = memoryStorage();
    const session = flood({ storage });
    flood({ storage, options: { seed: 2 } }).advance(1);
    session.do('hint');
    expect(flood({ storage }).state.stats.hints).toBe(1);
    session.advance(2);
    session.do('undo');
    expect(flood({ storage }).state.can.redo).toBe(true);
  });

  it.each([true, false])(
    'forgets all when the key is removed after damage, with removeItem: %s',
    (canRemove) => {
      const storage = memoryStorage({ game: '{' });
      if (!canRemove) storage.removeItem = undefined;
      flood({ storage }).advance(2);
      delete storage.texts.game;
      expect(movesOf(flood({ storage }))).toBe(0);
      expect(storage.texts['game:next']).toBe(canRemove ? undefined : '');
      storage.texts.game = '{';
      expect(movesOf(flood({ storage }))).toBe(0);
    },
  );

  it('plays on beside text that was damaged while it was open', () => {
    const storage = memoryStorage();
    const session = flood({ storage });
    session.advance(2);
    storage.texts.game = '{';
    session.advance(1);
    expect([session.state.notice, storage.texts.game, movesOf(flood({ storage }))]).toEqual([
      'damagedSave',
      '{',
      3,
    ]);
  });

  it('says which days a file added, and which it replaced', () => {
    const session = flood({ daily: true, calendar });
    session.advance();
    const { result } = session.state.daily;
    const days = { [TODAY]: { ...result, won: false, at: result.at - 1 }, '2025-01-01': result };
    const merge = () => (
      session.send({ type: 'merge', file: writeDays('flood-it', days) }),
      session.events.at(-1)
    );
    expect(merge()).toEqual({ type: 'merge', added: ['2025-01-01'], replaced: [TODAY] });
    expect(merge()).toEqual({ type: 'merge', added: [], replaced: [] });
  });

  it('runs the clock only while no reason to pause holds', () => {
    let ms = 0;
    const session = flood({ now: () => ms });
    for (const [type, reason] of [
      ['pause', 'hidden'],
      ['pause', 'off-screen'],
      ['resume', 'hidden'],
      ['resume', 'off-screen'],
    ]) {
      session.send({ type, reason });
      ms += 1000;
    }
    expect(session.elapsed()).toBe(1000);
  });
});
