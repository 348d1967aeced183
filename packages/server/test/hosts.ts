import { fork } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, beforeEach, describe, onTestFinished } from 'vitest';
import { connectContest, createContest, manageContest } from '@games/core/remote';
import { createDatabase, DATABASES } from './databases.js';
import { createHost, START } from './host.js';
import { buildProgram } from './program.js';

async function startHere({ address }) {
  const host = await createHost(address);
  return {
    fetch: (url, init) => host.fetch(new Request(`http://127.0.0.1${url}`, init)),
    call: async (method, ...args) => host[method](...args),
    close: host.close,
  };
}

/** Each request goes to the other process than the last did. */
async function startTwoProcesses({ address, folder }) {
  const { file, env } = await buildProgram(new URL('host-process.ts', import.meta.url), folder);
  const options = {
    env: { ...env, GAMES_DATABASE: address },
    execArgv: [],
    serialization: 'advanced',
  };
  const children = [fork(file, options), fork(file, options)];
  const ports = await Promise.all(
    children.map(async (child) => (await once(child, 'message'))[0].port),
  );
  let turn = 0;
  const ask = (child, method, args, id = Math.random()) =>
    new Promise((resolve, reject) => {
      child.on('message', function hear(answer) {
        if (answer.id !== id) return;
        child.off('message', hear);
        if (answer.error) reject(answer.error);
        else resolve(answer.value);
      });
      child.send({ id, method, args });
    });
  return {
    fetch: (url, init) => fetch(`http://127.0.0.1:${ports[turn++ % 2]}${url}`, init),
    call: (method, ...args) =>
      method === 'setTime'
        ? Promise.all(children.map((child) => ask(child, method, args)))
        : ask(children[turn++ % 2], method, args),
    close: () => Promise.all(children.map((child) => (child.kill(), once(child, 'exit')))),
  };
}

/** A session, with all that it has heard, and ways to wait for the server's answers. */
async function join(fetch, url, { user, ...settings } = {}) {
  const [heard, events] = [[], []];
  async function listen(address, init) {
    const headers = {
      ...init.headers,
      ...(user && { 'x-user': encodeURIComponent(JSON.stringify(user)) }),
    };
    const response = await fetch(address, { ...init, headers });
    heard.push(await response.clone().text());
    return response;
  }
  const session = connectContest(url, { fetch: listen, ...settings });
  session.subscribe((event) => events.push(event));
  onTestFinished(session.stop);
  await session.start();
  async function send(...commands) {
    for (const command of commands) {
      session.send(typeof command === 'string' ? { type: command } : command);
      await session.start();
    }
  }
  return {
    session,
    events,
    send,
    play: (...moves) => send(...moves.map((move) => ({ type: 'play', move }))),
    /** Asks for news, as the session would after a while. */
    look: async () => (await session.start(), await session.start(), session.state),
    heard: () => heard.join('\n'),
    refusals: () => events.flatMap(({ reason }) => reason ?? []),
    get state() {
      return session.state;
    },
    get contest() {
      return session.state.contest;
    },
  };
}

/** Runs the same tests on each database. */
export function describeHosts(tests) {
  describe.each(DATABASES)('on %s', (kind) => {
    let database, running, time;
    beforeAll(async () => {
      database = await createDatabase(kind);
      running = await (kind === 'SQLite' ? startHere : startTwoProcesses)(database);
    }, 120_000);
    afterAll(async () => {
      await running.close();
      await database.drop();
    }, 120_000);
    const fetch = (url, init?) => running.fetch(url, init);
    const call = (method, ...args) => running.call(method, ...args);
    const wait = (ms) => call('setTime', (time += ms));
    beforeEach(async () => void (await call('setTime', (time = START))));

    const handle = ({ id, ownerKey, expires }, url = `/open/contests/${id}`) => ({
      ...{ id, ownerKey, expires, url },
      owner: manageContest(url, ownerKey, { fetch }),
      join: (settings?) => join(fetch, url, settings),
    });
    tests({
      fetch,
      call,
      wait,
      join: (url, settings) => join(fetch, url, settings),
      /** A contest that the host makes. */
      make: async (contest) => handle(await call('createContest', contest)),
      /** One that a visitor makes. */
      visit: async (contest) => handle(await createContest('/open/contests/', contest, { fetch })),
    });
  });
}
