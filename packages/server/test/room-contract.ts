import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { callersOf, makeFolder, until } from './room-guests.js';

const play = (move) => ({ type: 'play', move });

/** What any host of rooms must do. `start(variables, folder)` resolves to `{ port, stop }`. */
export function describeRooms(start) {
  async function serve(variables = {}) {
    const folder = makeFolder();
    const server = await start(variables, folder);
    onTestFinished(() => server.stop());
    async function restart(pauseMs = 0) {
      await server.stop();
      await sleep(pauseMs);
      Object.assign(server, await start(variables, folder));
    }
    return { server, restart, ...callersOf(server) };
  }

  it('plays a race to its end and a rematch, through a restart, with a spectator', async () => {
    const { make, enter, sit, restart } = await serve();
    const { id, token } = await make('robot-race', 'Ana');
    const guests = [await enter(id, token), await sit(id, randomUUID(), 'Ben')];
    const watcher = await enter(id, randomUUID());
    expect([...guests, watcher].map(({ state }) => state.room.seat)).toEqual([0, 1, null]);

    for (let turns = 0; watcher.state.room.turn !== null; turns++) {
      const { turn, robots, size } = watcher.state.view;
      const { x, y } = robots[turn];
      const player = guests[turn];
      await until(player, ({ can, game }) => can.play && game.log.length === turns);
      player.send(play(x === size ? 'up' : y === size ? 'right' : 'diagonal'));
      if (turns === 3) await restart();
      await until(watcher, ({ game }) => game.log.length > turns);
    }
    for (const guest of guests) {
      expect((await until(guest, ({ room }) => room.turn === null)).view).toEqual(
        watcher.state.view,
      );
      guest.send({ type: 'next' });
    }
    const { room } = await until(watcher, ({ view }) => view.status === 'playing');
    expect(room.names).toEqual(['Ben', 'Ana']);
  });

  it('keeps a word and who set it through a restart, and sends it to nobody', async () => {
    const { make, enter, sit, dial, restart } = await serve();
    const { id, token } = await make('hangman');
    const [guesser, setter] = [await enter(id, token), await sit(id)];
    setter.send({ type: 'word', word: 'quiz' });
    await until(guesser, ({ can }) => can.play);
    await restart();
    const socket = dial(id);
    const [text] = await once(socket, 'message');
    socket.close();
    expect(String(text)).toContain('"disguised":"????"');
    expect(String(text)).not.toMatch(new RegExp(`quiz|${token}`));

    await until(guesser, ({ can }) => can.play);
    for (const letter of 'quiz') guesser.send(play(letter));
    await until(setter, ({ view }) => view.status === 'won');
  });

  it.each(['flood-it', 'snow-quest'])('counts the hints of %s, and the time away', async (game) => {
    const { make, enter, restart } = await serve();
    const { id, token } = await make(game);
    const player = await enter(id, token);
    player.send({ type: 'hint' });
    const { view } = await until(player, ({ stats }) => stats.hints === 1);
    await player.stop();
    await restart(500);
    const other = await enter(id, randomUUID());
    expect(other.state).toMatchObject({ view, stats: { hints: 1 }, room: { seat: null } });
    expect(other.elapsed()).toBeGreaterThanOrEqual(500);
  });

  it('takes no token from an address, and lets a guest go at once', async () => {
    const { make, enter, dial } = await serve();
    const { id, token } = await make('robot-race');
    const socket = dial(`${id}?token=${token}`);
    expect(JSON.parse((await once(socket, 'message'))[0]).state.room.seat).toBeNull();
    socket.close(1000);
    // A close that is never answered ends as 1006, after a wait.
    expect((await once(socket, 'close'))[0]).toBe(1000);
    await until(await enter(id, token), ({ room }) => room.watchers === 0);
  });

  it('refuses bad messages, and the room plays on', async () => {
    const { make, enter, dial } = await serve();
    const { id, token } = await make('robot-race');
    const player = await enter(id, token);
    const socket = dial(id);
    await once(socket, 'message');
    const reasons = [];
    for (const message of ['{', Buffer.from([1]), 'x'.repeat(5000), '{"v":9}']) {
      socket.send(message);
      reasons.push(JSON.parse((await once(socket, 'message'))[0]).event.reason);
    }
    expect(reasons).toEqual(['malformed', 'malformed', 'too-large', 'version']);
    socket.close();
    player.send(play('up'));
    await until(player, ({ game, room }) => game.log.length === 1 && room.watchers === 0);
  });

  it('answers its own site and those listed, and no other', async () => {
    const { server, ask, make, dial } = await serve({ ROOMS_ORIGINS: 'https://games.example/' });
    const { id } = await make('hangman');
    for (const origin of [`http://127.0.0.1:${server.port}`, 'https://games.example']) {
      expect((await ask('', { headers: { origin } })).status).toBe(200);
      const socket = dial(id, undefined, { origin });
      await once(socket, 'message');
      socket.close();
    }
    const listed = await ask('', { headers: { origin: 'https://games.example' } });
    expect(listed.headers.get('access-control-allow-origin')).toBe('https://games.example');
    for (const origin of ['https://other.example', 'null']) {
      expect((await ask('', { method: 'POST', headers: { origin } })).status).toBe(403);
      expect((await once(dial(id, undefined, { origin }), 'error'))[0].message).toContain('403');
    }
  });

  it('refuses an unknown game, a short token and a room that is not there', async () => {
    const { ask, post, enter } = await serve();
    expect(await (await ask('', { method: 'POST', body: '{' })).json()).toMatchObject({
      error: 'malformed',
    });
    expect(await (await post('constructor')).json()).toMatchObject({ error: 'game' });
    expect(await (await post('hangman', 'abc')).json()).toMatchObject({ error: 'token' });
    for (const id of ['0'.repeat(32), '..%2Fother']) {
      expect((await enter(id)).state.room.closed).toBe('no-room');
    }
  });

  it('caps the rooms, through a restart, and each address’s share', async () => {
    const { post, restart } = await serve({ ROOMS_MAX: '2', ROOMS_PER_MINUTE: '3' });
    const statuses = [];
    for (let count = 0; count < 6; count++) {
      if (count === 2) await restart();
      statuses.push((await post('hangman')).status);
    }
    // A host may or may not count the two from before the restart against the address.
    expect([...statuses.slice(0, 3), statuses.at(-1)]).toEqual([201, 201, 503, 429]);
  });

  it('lets a room expire, tells its guests, and has its place free', async () => {
    const { make, enter, post } = await serve({ ROOMS_MAX: '1', ROOMS_HOURS: String(1 / 3600) });
    const { id, token } = await make('hangman');
    const { room } = await until(await enter(id, token), (state) => state.room.closed);
    expect(room.closed).toBe('no-room');
    expect((await enter(id, token)).state.room.closed).toBe('no-room');
    expect((await post('hangman')).status).toBe(201);
  });

  it('caps the spectators, and gives a seat to its newest tabs', async () => {
    const { make, enter } = await serve();
    const { id, token } = await make('hangman');
    const watchers = await Promise.all(Array.from({ length: 51 }, () => enter(id)));
    expect(watchers.flatMap(({ state }) => state.room.closed ?? [])).toEqual(['full']);
    const tabs = [];
    for (let count = 0; count < 5; count++) tabs.push(await enter(id, token));
    expect((await until(tabs[0], ({ room }) => room.closed)).room.closed).toBe('replaced');
    expect(tabs.slice(1).map(({ state }) => state.phase)).toEqual(Array(4).fill('ready'));
  });
}
