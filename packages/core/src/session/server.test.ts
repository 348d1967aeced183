import { createFloodItSession, createRandom, createSnowQuestSession } from '@games/core';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let server, texts, weather, requests;

/** A host's own server. `weather(request)` says how long each request waits, and whether it fails. */
beforeEach(async () => {
  [texts, requests, weather] = [new Map(), [], () => ({})];
  server = createServer(async (request, response) => {
    let body = '';
    for await (const chunk of request) body += chunk;
    requests.push(request.method);
    const { before = 0, after = 0, fails } = weather(request);
    await sleep(before);
    if (fails) return response.writeHead(503).end();
    if (request.method === 'PUT') texts.set(request.url, body);
    const text = texts.get(request.url);
    await sleep(after);
    response.writeHead(text === undefined ? 404 : 200).end(text);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
});
afterEach(() => {
  server.closeAllConnections();
  server.close();
});

function settings(timeoutMs = 20_000) {
  const ask = (key, init) =>
    fetch(`http://127.0.0.1:${server.address().port}/${key}`, {
      ...init,
      signal: AbortSignal.timeout(timeoutMs),
    });
  const storage = {
    async getItem(key) {
      const response = await ask(key);
      if (response.status === 404) return null;
      if (!response.ok) throw new Error(response.statusText);
      return response.text();
    },
    async setItem(key, body) {
      if (!(await ask(key, { method: 'PUT', body })).ok) throw new Error('Not kept');
    },
  };
  return { storage, storageKey: 'game', options: { seed: 1 } };
}

async function visit(more) {
  const session = createFloodItSession({ ...settings(), ...more });
  await session.start();
  return session;
}
const advance = (session) => session.send({ type: 'play', move: session.match.hint() });
const storedMoves = () => JSON.parse(texts.get('/game')).games[0].cursor;
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

it('keeps every move and hint through a server that is slow, fails and answers out of order', async () => {
  const random = createRandom(1);
  let isStormy = true;
  const first = await visit();
  weather = () => ({
    before: random.below(25),
    after: random.below(25),
    fails: isStormy && !random.below(3),
  });
  for (let move = 0; move < 12; move++) {
    if (move < 3) first.send({ type: 'hint' });
    advance(first);
    await sleep(random.below(30));
  }
  isStormy = false;
  await first.stop();

  const second = await visit();
  const endings = [];
  second.subscribe((event) => event.type === 'end' && endings.push(event.stats));
  expect(second.state.view.movesUsed).toBe(12);
  while (second.state.can.play) advance(second);
  expect(endings).toMatchObject([{ hints: 3 }]);
  await second.stop();
});

it('has one write in flight, however fast the player is', async () => {
  const session = await visit();
  await session.stop();
  await session.start();
  requests.length = 0;
  for (let move = 0; move < 10; move++) advance(session);
  await session.stop();
  expect([requests.filter((method) => method === 'PUT').length, storedMoves()]).toEqual([1, 10]);
});

it('retries a failed write by itself, and takes its notice back', async () => {
  const session = await visit();
  weather = () => ({ fails: true });
  advance(session);
  await eventually(() => expect(session.state.notice).toBe('cannotSave'));
  weather = () => ({});
  await eventually(() => expect(session.state.notice).toBeUndefined());
  expect(storedMoves()).toBe(1);
  await session.stop();
});

it('mends the record when a write that timed out lands after a newer one', async () => {
  const session = await visit();
  advance(session);
  await session.stop();
  const late = texts.get('/game');
  await session.start();
  advance(session);
  await eventually(() => expect(storedMoves()).toBe(2));
  texts.set('/game', late);
  await session.stop();
  expect([session.state.view.movesUsed, storedMoves()]).toEqual([2, 2]);
});

it('keeps the longer line when it could not reach the server at the start', async () => {
  const first = await visit();
  advance(first);
  await first.stop();
  weather = () => ({ fails: true });
  const second = await visit();
  for (let move = 0; move < 4; move++) advance(second);
  expect(second.state).toMatchObject({ notice: 'cannotSave', view: { movesUsed: 4 } });
  weather = () => ({});
  await second.stop();
  expect([storedMoves(), second.state.can.back]).toEqual([4, false]);
});

it('unites the days of two devices', async () => {
  const calendar = () => new Date('2026-12-25T12:00').getTime();
  const devices = [
    await visit({ daily: '2026-12-24', calendar }),
    await visit({ daily: '2026-12-25', calendar }),
  ];
  for (const device of devices) {
    while (device.state.can.play) advance(device);
    await device.stop();
  }
  expect(devices[1].state.daily).toMatchObject({ played: 2, streak: 2 });
});

it('starts once when starts and stops overlap', async () => {
  weather = () => ({ after: 20 });
  const session = createFloodItSession(settings());
  const heard = [];
  session.subscribe(({ type }) => heard.push(type));
  await Promise.all([session.start(), session.stop(), session.start()]);
  advance(session);
  await session.stop();
  expect([heard.filter((type) => type !== 'change'), storedMoves()]).toEqual([
    ['start', 'move'],
    1,
  ]);
});

it('calls a SnowQuest save saved only once the server has it', async () => {
  const session = createSnowQuestSession(settings());
  const outcome = () => session.state.game.transcript.at(-1).outcome;
  await session.start();
  session.send({ type: 'say', text: 'save' });
  expect(outcome()).toBe('saving');
  await session.stop();
  expect(outcome()).toBe('saved');
});
