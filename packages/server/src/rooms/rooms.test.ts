import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { floodIt, hangman, loadMatch, robotRace, snowQuest } from '@games/core';
import { connectSession } from '@games/core/remote';
import { factsOf } from '../../../core/test/release.js';
import { DATABASES } from '../../test/databases.js';
import { captureLog, listen, makeDatabase } from '../../test/listening.js';
import { describeRooms } from '../../test/room-contract.js';
import { until } from '../../test/room-guests.js';
import { openDatabase } from '../database/open.js';
import { readVariables } from '../index.js';

const FIXTURES = 'packages/server/test/fixtures';
const FOR_EVER = { ROOMS_HOURS: 1e9 };
const UP = { type: 'play', move: 'up' };

describe.each(DATABASES)('on %s', (kind) => {
  const addresses = new Map();
  async function start(variables, folder) {
    if (!addresses.has(folder)) addresses.set(folder, (await makeDatabase(kind)).address);
    return listen(
      readVariables({ ...variables, ROOMS_DIR: folder, GAMES_DATABASE: addresses.get(folder) }),
    );
  }

  async function serve() {
    const { address } = await makeDatabase(kind);
    const { db, close } = await openDatabase(address);
    onTestFinished(close);
    return { db, database: address, ...(await listen({ database: address })) };
  }

  describeRooms(start);

  it('imports the rooms that were kept in files, and leaves every other file', async () => {
    const log = captureLog();
    const { folder } = await makeDatabase('SQLite');
    const damaged = `${'a'.repeat(32)}.json`;
    cpSync(`${FIXTURES}/release-2/disk`, folder, { recursive: true });
    writeFileSync(join(folder, damaged), '{"version":1,');
    writeFileSync(join(folder, 'notes.json'), '{}');
    const first = await start(FOR_EVER, folder);
    await first.ask('');
    await first.stop();
    expect(readdirSync(folder)).toEqual([damaged, 'notes.json']);
    expect(log()).toContain(`${damaged} is damaged`);

    const { enter } = await start(FOR_EVER, folder);
    const rooms = JSON.parse(readFileSync(`${FIXTURES}/release-2/disk.json`, 'utf8'));
    for (const { id, game, tokens, turn, ready, view } of rooms) {
      for (const [seat, token] of tokens.entries()) {
        const { state } = await enter(id, token);
        expect(state.room).toMatchObject({ seat, turn, ready });
        expect(factsOf(game, state.view)).toEqual(view);
      }
    }
  });

  it('imports the first fixture of each game', async () => {
    const { folder } = await makeDatabase('SQLite');
    const rooms = [floodIt, hangman, robotRace, snowQuest].map((game, index) => {
      const [id, text] = [
        String(index).repeat(32),
        readFileSync(`${FIXTURES}/${game.id}.v1.json`, 'utf8'),
      ];
      writeFileSync(join(folder, `${id}.json`), text);
      return { id, match: loadMatch(game, JSON.parse(JSON.parse(text).session.text).save) };
    });
    const { enter } = await start(FOR_EVER, folder);
    for (const { id, match } of rooms) expect((await enter(id)).state.view).toEqual(match.view);
  });

  it('tells nobody of a move that cannot be written, and plays it once it can', async () => {
    const log = captureLog();
    const { db, make, enter } = await serve();
    const { id, token } = await make('robot-race');
    const player = await enter(id, token);
    await sql`alter table games_rooms rename to elsewhere`.execute(db);
    player.send(UP);
    expect((await until(player, ({ phase }) => phase === 'offline')).game.log).toEqual([]);
    expect(log()).toContain('A room failed');
    await sql`alter table elsewhere rename to games_rooms`.execute(db);
    await until(player, ({ game }) => game.log.length === 1);
  });

  it.each([
    ['damaged', (record) => record.slice(0, -9)],
    ['of a later release', (record) => JSON.stringify({ ...JSON.parse(record), version: 99 })],
  ])('refuses and logs a record that is %s, and leaves it as it is', async (_, spoil) => {
    const log = captureLog();
    const { db, database, make, stop } = await serve();
    const { id, token } = await make('hangman');
    await stop();
    const read = async () => (await db.selectFrom('games_rooms').selectAll().execute())[0].record;
    const record = spoil(await read());
    await db.updateTable('games_rooms').set({ record }).execute();
    const { enter } = await listen({ database });
    expect((await enter(id, token)).state.room.closed).toBe('damaged');
    expect([log(), await read()]).toEqual([expect.stringContaining(id), record]);
  });

  it('refuses rooms but not contests in a second server, which takes over when the first stops', async () => {
    const log = captureLog();
    const first = await serve();
    const { id, token } = await first.make('flood-it');
    const second = await listen({ database: first.database });
    expect(await (await second.post('hangman')).json()).toMatchObject({ error: 'offline' });
    expect((await once(second.dial(id, token), 'error'))[0].message).toContain('503');
    expect(log()).toContain('Another process serves the rooms');
    const contest = await first.games.createContest({ game: 'hangman' });
    expect((await fetch(`${second.url}/contests/${contest.id}`)).status).toBe(200);
    await first.stop();
    await expect.poll(async () => (await second.ask('')).status).toBe(200);
    expect((await second.enter(id, token)).state.room.seat).toBe(0);
  });

  it('plays the move of a guest who hangs up straight after it', async () => {
    const { make, enter, dial } = await serve();
    const { id, token } = await make('robot-race');
    const watcher = await enter(id);
    const socket = dial(id, token);
    const { at } = JSON.parse((await once(socket, 'message'))[0]);
    socket.send(JSON.stringify({ v: 1, type: 'command', id: 'last', at, command: UP }));
    socket.close();
    await until(watcher, ({ game, room }) => game.log.length === 1 && !room.present[0]);
  });
});

it("seats the host's user on any device, under their name", async () => {
  const identify = ({ headers }) =>
    headers.get('cookie') && { id: headers.get('cookie'), name: 'Ana' };
  const { ask, open } = await listen({ identify });
  const body = JSON.stringify({ game: 'hangman', token: randomUUID() });
  const { id } = await (await ask('', { method: 'POST', headers: { cookie: 'ana' }, body })).json();
  const rooms = [];
  for (const headers of [{ cookie: 'ana' }, { cookie: 'ben' }, {}]) {
    const session = connectSession(() => open(id, { headers }), { token: randomUUID() });
    await session.start();
    rooms.push(session.state.room);
    await session.stop();
  }
  expect(rooms).toMatchObject([{ seat: 0, names: ['Ana', null] }, { seat: null }, { seat: null }]);
});

it('counts the commands of one person in all of their rooms together', async () => {
  const { make, enter } = await listen({ limits: { movesPerSecond: 1 } });
  const reasons = [];
  const players = [];
  for (let count = 0; count < 9; count++) {
    const { id, token } = await make('robot-race');
    players.push(await enter(id, token));
  }
  // Nine connections have spent 45 of the 50 credits. A room alone would allow each of these.
  for (const player of [...players, players.at(-1)]) {
    const answered = new Promise((resolve) => player.subscribe(resolve));
    player.send({ type: 'sit', name: randomUUID().slice(0, 8) });
    reasons.push((await answered).reason);
  }
  expect([reasons[0], reasons.at(-1)]).toEqual([undefined, 'too-fast']);
});
