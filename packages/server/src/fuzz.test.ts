import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeHosts } from '../test/hosts.js';

const TOKEN = 'a'.repeat(22);
const RUNS = { seed: 26, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const TYPES = [
  'play',
  'hint',
  'undo',
  'redo',
  'restart',
  'next',
  'say',
  'marks',
  'volume',
  'name',
  'day',
  'begin',
  'deal',
  'load',
  'merge',
];
const OPTIONS = ['words', 'word', 'size', 'colors', 'locale', 'maxMisses', 'moveLimit', 'guessed'];

const awkward = fc.constantFrom(
  '\u0000',
  '\ud800',
  '__proto__',
  'constructor',
  '',
  '2026-02-30',
  1e308,
  -1,
  0.5,
);
const anything = fc.oneof(
  awkward,
  fc.nat(6),
  fc.string({ unit: 'binary' }),
  fc.jsonValue({ maxDepth: 2 }),
);
const fields = (names) => fc.dictionary(fc.constantFrom(...names), anything, { maxKeys: 2 });
const command = fc
  .tuple(
    fc.oneof(fc.constantFrom(...TYPES), anything),
    fields(['move', 'text', 'name', 'date', 'marks', 'volume', 'options']),
  )
  .map(([type, rest]) => ({ type, ...rest }));

describeHosts(({ fetch, make, visit }) => {
  const post = (url, body, init = {}) =>
    fetch(url, { method: 'POST', body: JSON.stringify(body), ...init });

  it('answers any command to any game with no 500, and the game still opens', async () => {
    const games = ['hangman', 'flood-it', 'robot-race', 'snow-quest'];
    const urls = [
      ...(await Promise.all(games.map((game) => make({ game })))).map(({ url }) => url),
      '/members/contests/word',
    ];
    const headers = { 'x-user': '{"id":1}' };
    const spoilers = fc.oneof(
      fc.constant({}),
      fc.constant({}),
      fields(['v', 'type', 'id', 'at', 'puzzle', 'seen', 'token', 'name']),
    );
    let count = 0;
    const property = fc.asyncProperty(
      fc.constantFrom(...urls),
      command,
      spoilers,
      async (url, command, spoiler) => {
        const hello = await post(url, { v: 1, type: 'hello', token: TOKEN }, { headers });
        expect(hello.status).toBe(200);
        const { at, puzzle } = await hello.json();
        const message = {
          v: 1,
          type: 'command',
          id: String(count++),
          at,
          puzzle,
          token: TOKEN,
          command,
          ...spoiler,
        };
        expect((await post(url, message, { headers })).status).toBeLessThan(500);
      },
    );
    await fc.assert(property, RUNS);
  });

  it('answers any contest, edit, path and method with no 500', async () => {
    const { id, ownerKey } = await visit({ game: 'hangman', options: { words: ['ox'] } });
    const part = fc.oneof(
      fc.constantFrom(id, id, id, 'players', 'name', 'report', '%00', '%', '%ff'),
      fc.webSegment(),
    );
    const path = fc
      .array(part, { maxLength: 4 })
      .map((parts) => `/open/contests/${parts.join('/')}`);
    const body = fc
      .tuple(
        fc.constantFrom('hangman', 'flood-it', undefined),
        fields(OPTIONS),
        fields(['game', 'title', 'opens', 'closes', 'allow', 'start']),
      )
      .map(([game, options, rest]) => ({ game, options, ...rest }));
    const known = fc.constantFrom(
      ['POST', '/open/contests/'],
      ['PATCH', `/open/contests/${id}`],
      ['DELETE', `/open/contests/${id}/players/%00`],
    );
    const route = fc.oneof(known, fc.tuple(fc.constantFrom('GET', 'POST', 'PUT', 'OPTIONS'), path));
    const property = fc.asyncProperty(
      route,
      fc.oneof(body, body, anything),
      async ([method, url], json) => {
        const headers = { authorization: `Bearer ${ownerKey}`, cookie: 'games-player=%' };
        const { status } = await post(url, json, {
          method,
          headers,
          ...(method === 'GET' && { body: null }),
        });
        expect(status).toBeLessThan(500);
      },
    );
    await fc.assert(property, RUNS);
  });

  it.each([
    ['not JSON', '{', 400, 'invalid'],
    ['too deep', `${'['.repeat(4000)}${']'.repeat(4000)}`, 400, 'invalid'],
    ['of another version', '{"v":2,"type":"hello"}', 400, 'version'],
    ['too large', ' '.repeat(9000), 413, 'too-large'],
  ])('refuses a message that is %s', async (_, body, status, error) => {
    const response = await fetch('/members/contests/word', { method: 'POST', body });
    expect([response.status, (await response.json()).error]).toEqual([status, error]);
  });
});
