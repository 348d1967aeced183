import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { deviceOn, flush, slowServer } from '../../test/server.js';
import { OPTIONS, SESSIONS } from '../../test/session.js';

// A failed exchange is tried again when the test says so, not by a timer.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const DATES = ['2025-03-01', '2025-03-02'];
const MOST_GAMES = 20;
const SKEWS_MS = [0, -3_600_000, 60_000];

const turn = fc.record({
  who: fc.nat(2),
  act: fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom('good', 'any') },
    {
      weight: 4,
      arbitrary: fc.constantFrom(
        'hint',
        'undo',
        'redo',
        'restart',
        'next',
        'back',
        'day',
        'finish',
      ),
    },
    { weight: 6, arbitrary: fc.constant('deliver') },
    { weight: 3, arbitrary: fc.constantFrom('time out', 'lose', 'close', 'signal', 'serve') },
  ),
  pick: fc.nat(30),
});

const lineOf = ({ setup, history }, moves = history.map(({ move }) => move)) =>
  JSON.stringify([setup, ...moves]).slice(0, -1) + ',';

/** What the players were told, which the record must bear out once every device has synced. */
function createBooks() {
  const books = {
    lines: new Set<string>(),
    hints: new Map(),
    asked: 0,
    days: {},
    words: new Map(),
  };

  function follow(session) {
    let line;
    session.subscribe((event) => {
      if (session.state.phase !== 'ready') return;
      const { stats, daily, game } = session.state;
      if (event.type === 'undo') {
        // All that lay between the two positions was undone.
        const kept = lineOf(session.match);
        for (const made of books.lines) {
          if (line.startsWith(made) && made.length > kept.length) books.lines.delete(made);
        }
      }
      line = lineOf(session.match);
      if (event.type === 'move') books.lines.add(line);
      if (event.type === 'hint') {
        const deal = lineOf(session.match, []);
        books.asked += 1;
        books.hints.set(deal, Math.max(stats.hints, books.hints.get(deal) ?? 0));
      }
      if (daily?.result && !(books.days[daily.date]?.at <= daily.result.at)) {
        books.days[daily.date] = daily.result;
      }
      for (const { word } of game.results ?? []) books.words.set(word, true);
    });
  }
  return { books, follow };
}

/** Goes round the earlier games, and gives each one's whole line, aids and results. */
function walkBack(session) {
  const found = [];
  for (let step = 0; step <= MOST_GAMES; step++) {
    const [{ moves }] = JSON.parse(session.record()).games;
    found.push({ line: lineOf(session.match, moves), ...session.state });
    if (!session.state.can.back) break;
    session.do('back');
  }
  return found;
}

async function check(game, isDaily, turns) {
  const server = slowServer();
  const { books, follow } = createBooks();
  let time = Date.UTC(2025, 2, 2, 12);
  const devices = SKEWS_MS.map((skew) =>
    deviceOn(server, game, {
      options: { ...OPTIONS[game], seed: 1 },
      daily: isDaily && DATES[0],
      calendar: () => time + skew,
      now: () => time,
    }),
  );
  // The player's first visit makes the record. The other devices have never seen it.
  follow(devices[0].open());
  await server.serve();
  for (const device of devices.slice(1)) follow(device.open());

  for (const { who, act, pick } of turns) {
    const device = devices[who];
    const { session } = device;
    const request = server.requests[pick % server.requests.length];
    time += 1000;
    if (act === 'deliver') request?.advance();
    else if (act === 'serve') await server.serve();
    else if (act === 'time out' || act === 'lose') {
      request?.timeOut();
      if (act === 'lose') request?.drop();
    } else if (act === 'close') follow(device.open());
    else if (act === 'signal') device.isOffline = !device.isOffline;
    else if (act === 'day') session.send({ type: 'day', date: DATES[pick % 2] });
    else if (act === 'finish') session.advance(game === 'snow-quest' ? 5 : Infinity);
    else if (act === 'good') session.advance(1);
    else if (act === 'any') session.play(session.match.moves().at((pick % 3) - 1));
    else session.do(act);
    await flush();
  }

  await server.serve();
  for (const device of [...devices, ...devices]) await device.sync();
  const { games } = JSON.parse(server.texts.game);
  fc.pre(games.filter(({ moves }) => moves.length).length < MOST_GAMES);
  if (!isDaily) expect(new Set(devices.map(({ session }) => session.match.save())).size).toBe(1);

  const found = [];
  for (const daily of isDaily ? DATES : [false]) {
    const stranger = deviceOn(server, game, { options: { ...OPTIONS[game], seed: 1 }, daily });
    found.push(...walkBack(await stranger.visit()));
    await server.serve();
  }
  for (const made of books.lines)
    expect(
      found.some(({ line }) => line.startsWith(made)),
      made,
    ).toBe(true);
  for (const [deal, hints] of books.hints) {
    const counts = found
      .filter(({ line }) => line.startsWith(deal))
      .map(({ stats }) => stats.hints);
    expect(Math.max(...counts)).toBeGreaterThanOrEqual(hints);
    expect(Math.max(...counts)).toBeLessThanOrEqual(books.asked);
  }
  if (isDaily) expect(found[0].daily.days).toEqual(books.days);
  const passes = found.map(({ game: { results = [] } }) => results.map(({ word }) => word));
  expect(new Set(passes.flat())).toEqual(new Set(books.words.keys()));
  for (const words of passes) expect(new Set(words).size).toBe(words.length);
}

describe.each(Object.keys(SESSIONS))(
  '%s on three devices, with a store that is slow, fails, reorders and overwrites',
  (game) => {
    it.each([false, true])(
      'keeps every move, result and aid, and none twice, with daily %s',
      async (isDaily) => {
        const turns = fc.array(turn, { minLength: 40, maxLength: 80 });
        const numRuns = Number(process.env.RUNS ?? (game === 'snow-quest' ? 2 : 12));
        await fc.assert(
          fc.asyncProperty(turns, (played) => check(game, isDaily, played)),
          { seed: 3, numRuns, endOnFailure: true },
        );
      },
    );
  },
);
