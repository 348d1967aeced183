import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { createRandom } from '@games/core/engine';
import { connectSession, createContest, manageContest } from '@games/core/remote';
import { DATABASES } from '../test/databases.js';
import { makeDatabase } from '../test/listening.js';
import { buildProgram } from '../test/program.js';
import { callersOf, until } from '../test/room-guests.js';

const KILLS = 100;
// A room's log holds 200 turns.
const TURNS_IN_A_ROOM = 100;
const WORD = 'cat';

/** Two robots that only go up never get home, so a move is always in flight. */
function keepRacing(server) {
  const { make, open, sit } = callersOf(server);
  let room;
  let seen = [];
  return async function resume() {
    if (!room || seen.length > TURNS_IN_A_ROOM) {
      [room, seen] = [{ ...(await make('robot-race')), friend: randomUUID() }, []];
      await (await sit(room.id, room.friend)).stop();
    }
    const guests = [room.token, room.friend].map((token) =>
      connectSession(() => open(room.id), { token }),
    );
    for (const guest of guests) await guest.start();
    const { log } = guests[1].state.game;
    expect(log.slice(0, seen.length)).toEqual(seen);
    // Only the move in flight may have been kept unseen.
    expect(log.length - seen.length).toBeLessThanOrEqual(1);
    for (const guest of guests) {
      const move = () => guest.state.can.play && guest.send({ type: 'play', move: 'up' });
      guest.subscribe(({ type }) => type === 'move' && move());
      move();
    }
    await until(guests[0], ({ game }) => game.log.length > log.length);
    return async function afterKill() {
      await Promise.all(guests.map((guest) => until(guest, ({ phase }) => phase === 'offline')));
      [seen] = guests.map(({ state }) => state.game.log).sort((a, b) => b.length - a.length);
      await Promise.all(guests.map((guest) => guest.stop()));
    };
  };
}

/** One pupil after another finds a word, so a join, a move or a result is always in flight. */
function keepGuessing(server, id) {
  const pupils = { finished: 0, token: randomUUID(), seen: 0 };
  async function post(message) {
    const body = JSON.stringify({ v: 1, token: pupils.token, name: 'Ana', puzzle: '', ...message });
    const answer = await (
      await fetch(`http://127.0.0.1:${server.port}/contests/${id}`, { method: 'POST', body })
    ).json();
    expect(answer.state.view.guesses).toBeGreaterThanOrEqual(pupils.seen);
    pupils.seen = answer.state.view.guesses;
    return answer;
  }
  async function playUntilKilled() {
    for (let answer = await post({ type: 'hello' }); ;) {
      const move = WORD[pupils.seen];
      if (!move)
        Object.assign(pupils, { finished: pupils.finished + 1, token: randomUUID(), seen: 0 });
      answer = await post(
        move
          ? { type: 'command', id: move, at: answer.at, command: { type: 'play', move } }
          : { type: 'hello' },
      );
    }
  }
  return { pupils, resume: () => playUntilKilled().catch((fault) => fault) };
}

it.each(DATABASES)(
  'loses no accepted move or result on %s, when killed at 100 random moments',
  async (kind) => {
    const { address, folder } = await makeDatabase(kind);
    const program = await buildProgram(new URL('main.ts', import.meta.url), folder);
    const env = { ...program.env, PORT: '0', ROOMS_DIR: folder, GAMES_DATABASE: address };
    const server = { port: 0 };
    const random = createRandom('kills');
    let child;
    onTestFinished(() => void child.kill('SIGKILL'));

    async function start() {
      child = spawn(process.execPath, [program.file], {
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const line = String(await once(child.stdout, 'data'));
      expect(line).toContain('on 127.0.0.1,');
      server.port = Number(/port (\d+)/.exec(line)[1]);
    }
    const urlOf = (id = '') => `http://127.0.0.1:${server.port}/contests/${id}`;

    await start();
    const resumeRace = keepRacing(server);
    // A class has 200 places, so a quick machine needs several.
    const classes = [];
    for (let kills = 0; kills < KILLS; kills++) {
      if (!classes.length || classes.at(-1).pupils.finished > 100) {
        const made = await createContest(urlOf(), { game: 'hangman', options: { words: [WORD] } });
        classes.push({ ...made, ...keepGuessing(server, made.id) });
      }
      const guessing = classes.at(-1).resume();
      const afterKill = await resumeRace();
      await sleep(random.below(25));
      child.kill('SIGKILL');
      const [fault] = await Promise.all([guessing, afterKill(), once(child, 'exit')]);
      expect(fault.message).toMatch(/fetch failed|terminated/);
      await start();
    }

    for (const { id, ownerKey, pupils } of classes) {
      const { players } = await manageContest(urlOf(id), ownerKey).report();
      const finished = players.filter(({ won }) => won).length;
      expect([pupils.finished, pupils.finished + 1]).toContain(finished);
      expect(await (await fetch(urlOf(id))).json()).toMatchObject({ finished });
    }
    expect(classes[0].pupils.finished).toBeGreaterThan(0);
  },
  600_000,
);
