import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { connectContest } from '@games/core/remote';
import { DATABASES } from '../test/databases.js';
import { captureLog, listen, makeDatabase } from '../test/listening.js';
import { openDatabase } from './database/open.js';
import { createGameServer, readVariables } from './index.js';

const TOKEN = 'a'.repeat(22);
const HELLO = JSON.stringify({ v: 1, type: 'hello', token: TOKEN });
const contests = { word: { game: 'hangman' } };

if (!DATABASES.includes('Postgres')) {
  console.warn('The tests on Postgres were left out. scripts/postgres.sh says how to run them.');
}

async function enter(url, token = TOKEN) {
  const session = connectContest(url, { token });
  onTestFinished(session.stop);
  await session.start();
  return session;
}

describe('on a server of the host’s', () => {
  const echo = () =>
    createServer(async (incoming, response) => response.end(`host ${await text(incoming)}`));

  it('takes only its own paths, and leaves the global Response alone', async () => {
    const before = Response;
    const { url } = await listen({ path: '/api/games/', contests }, echo());
    const read = async (path) => (await fetch(url + path)).text();
    expect(await read('/api/games/contests/word')).toContain('"leaders"');
    for (const path of ['/', '/api/games/other', '/api/games/roomservice'])
      expect(await read(path)).toBe('host ');
    expect(Response).toBe(before);
  });

  it.each([
    ['/contests/word', '"type":"state"'],
    ['/page', `host ${HELLO}`],
  ])('serves %s to a client that offers HTTP/2, as curl --http2 does', async (path, body) => {
    const { url } = await listen({ contests }, echo());
    const headers = {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': 'AAMAAABk',
    };
    const [response] = await once(
      request(url + path, { method: 'POST', headers, agent: false }).end(HELLO),
      'response',
    );
    expect([response.statusCode, await text(response)]).toEqual([
      200,
      expect.stringContaining(body),
    ]);
  });

  it("shares it with the host's own sockets, and with listeners that come later", async () => {
    const http = createServer();
    const { url, make, enter } = await listen({}, http);
    http.on('request', (_, response) => response.end('host'));
    new WebSocketServer({ server: http, path: '/chat' }).on('connection', (socket) =>
      socket.close(4000),
    );
    expect((await once(new WebSocket(`${url}/chat`), 'close'))[0]).toBe(4000);
    expect(await (await fetch(url)).text()).toBe('host');
    const { id, token } = await make('hangman');
    expect((await enter(id, token)).state.room.seat).toBe(0);
  });
});

describe('limits', () => {
  it.each([
    ['believe no header by default', undefined, ['192.0.2.1', '192.0.2.2'], 429],
    ['tell people apart behind a trusted proxy', 'loopback', ['192.0.2.1', '192.0.2.2'], 201],
    [
      'ignore what a client wrote first',
      '127.0.0.1',
      ['192.0.2.8, 192.0.2.1', '192.0.2.9, 192.0.2.1:80'],
      429,
    ],
    [
      'look through two proxies',
      ['loopback', '10.0.0.0/8'],
      ['192.0.2.1, 10.0.0.1', '192.0.2.2, 10.0.0.1'],
      201,
    ],
    ['count an IPv6 network as one', 'loopback', ['2001:db8::1', '[2001:db8::2]:443'], 429],
  ])('%s', async (_, trustProxy, hops, second) => {
    const { ask } = await listen({ trustProxy, limits: { roomsPerMinute: 1 } });
    const body = JSON.stringify({ game: 'hangman', token: TOKEN });
    const statuses = [];
    for (const hop of hops)
      statuses.push(
        (await ask('', { method: 'POST', headers: { 'x-forwarded-for': hop }, body })).status,
      );
    expect(statuses).toEqual([201, second]);
  });

  it('refuse a player who is too fast, and nobody else', async () => {
    const { url } = await listen({ contests, limits: { movesPerSecond: 1 } });
    const post = (body) => fetch(`${url}/contests/word`, { method: 'POST', body });
    const answers = await Promise.all(Array.from({ length: 12 }, () => post(HELLO)));
    const refused = answers.filter(({ status }) => status === 429);
    expect(refused.map(({ headers }) => headers.has('retry-after'))).toEqual([true, true]);
    expect((await post(HELLO.replaceAll('aa', 'bb'))).status).toBe(200);
  });

  it('let no visitor make a contest unless the host says so, and then only so many', async () => {
    const statuses = [];
    for (const publicContests of [undefined, true]) {
      const { url } = await listen({ publicContests, limits: { publicContests: 1 } });
      for (let count = 0; count < 2; count++) {
        statuses.push(
          (await fetch(`${url}/contests`, { method: 'POST', body: '{"game":"hangman"}' })).status,
        );
      }
    }
    expect(statuses).toEqual([403, 403, 201, 503]);
  });

  it('let a listed site send an owner’s key, and no other site play', async () => {
    const { url } = await listen({ contests, origins: ['https://paper.example/'] });
    const ask = (method, origin, more) =>
      fetch(`${url}/contests/word`, { method, headers: { origin, ...more } });
    const { headers } = await ask('OPTIONS', 'https://paper.example', {
      'access-control-request-headers': 'authorization',
    });
    expect(Object.fromEntries(headers)).toMatchObject({
      'access-control-allow-origin': 'https://paper.example',
      'access-control-allow-headers': 'authorization',
      'access-control-allow-methods': expect.stringMatching(/DELETE.*PATCH|PATCH.*DELETE/),
    });
    expect((await ask('POST', 'https://other.example')).status).toBe(403);
  });
});

describe.each(DATABASES)('through a restart on %s', (kind) => {
  it("keeps a day's puzzle whatever the editor changes, and the player's time", async () => {
    const { address: database } = await makeDatabase(kind);
    const serve = (word, time) =>
      listen({
        database,
        calendar: () => time,
        contests: { word: { game: 'hangman', daily: { puzzle: () => ({ words: [word] }) } } },
      });
    const first = await serve('ox', 1e12);
    await (await enter(`${first.url}/contests/word`)).stop();
    await first.stop();
    const { url } = await serve('zebra', 1e12 + 5000);
    const [again, other] = [
      await enter(`${url}/contests/word`),
      await enter(`${url}/contests/word`, 'b'.repeat(22)),
    ];
    expect([again.state, other.state]).toMatchObject([
      { view: { disguised: '??' }, stats: { elapsedMs: 5000 } },
      { view: { disguised: '??' }, stats: { elapsedMs: 0 } },
    ]);
  });

  it('refuses a damaged entry, rather than give its player a second go', async () => {
    const log = captureLog();
    const { address } = await makeDatabase(kind);
    const { url } = await listen({ database: address, contests });
    await (await enter(`${url}/contests/word`)).stop();
    const { db, close } = await openDatabase(address);
    await db.updateTable('games_entries').set({ record: '{"version":99}' }).execute();
    await close();
    expect((await enter(`${url}/contests/word`)).state).toMatchObject({
      phase: 'offline',
      isPlaceholder: true,
    });
    expect(log()).toContain('is damaged, or of a later release');
  });

  it('refuses a database of a later release, or another game under an old name', async () => {
    const { address: database } = await makeDatabase(kind);
    await (await createGameServer({ database, contests })).close();
    await expect(
      createGameServer({ database, contests: { word: { game: 'flood-it' } } }),
    ).rejects.toThrow('is of hangman');
    const { db, close } = await openDatabase(database);
    await sql`insert into games_migrations values ('999-later', '2099-01-01')`.execute(db);
    await close();
    await expect(createGameServer({ database })).rejects.toThrow('999-later');
  });
});

it.skipIf(process.platform === 'win32')(
  'keeps its file from other users, and flushes each commit',
  async () => {
    const { address, folder } = await makeDatabase('SQLite');
    const { db, close } = await openDatabase(address);
    onTestFinished(close);
    expect(statSync(`${folder}/games.db`).mode & 0o077).toBe(0);
    expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
  },
);

it.each([
  [{ database: 'mysql://me:hunter2@db' }, 'but is "mysql://…"'],
  [{ path: 'api' }, 'settings.path: Expected a path'],
  [{ contest: {} }, 'settings.contest: There is no such setting'],
  [{ trustProxy: 'proxy.example' }, 'trustProxy must be an address'],
  [
    { contests: { word: { game: 'hangman', daily: { timeZone: 'London' } } } },
    'word.daily.timeZone',
  ],
  [{ contests: { word: { game: 'hangman', options: { words: [] } } } }, 'words must be'],
])('names the bad setting in %j', async (settings, message) => {
  await expect(createGameServer({ database: ':memory:', ...settings })).rejects.toThrow(message);
});

it.each([
  [{ ROOMS_MAX: 'many' }, 'ROOMS_MAX must be a number above 0, but is "many".'],
  [{ ROOMS_HOURS: '0' }, 'ROOMS_HOURS must be'],
  [{ ROOMS_ORIGINS: 'example.com' }, 'ROOMS_ORIGINS must be sites'],
])('names the bad variable in %j', (variables, message) => {
  expect(() => readVariables(variables)).toThrow(message);
});
