import { addDays, createMatch, dateOf, floodIt, hangman, writeDays } from '@games/core';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { memoryStorage, movesOf, open, OPTIONS, SESSIONS } from '../../test/session.js';

afterEach(() => vi.unstubAllEnvs());

const options = OPTIONS['flood-it'];
const at = (moment) => ({ calendar: () => new Date(moment).getTime() });
/** A session on the noon of its own day, unless it is given another time. */
const day = (daily, storage, more) =>
  open('flood-it', { options, daily, storage, ...at(`${daily}T12:00`), ...more });

function lose(session) {
  while (session.state.can.play) {
    const { match } = session;
    session.play(match.moves().find((color) => color < 2));
  }
  expect(session.state.view.status).toBe('lost');
}

describe('a day', () => {
  it("deals from its date, or from a site's seed and the date", () => {
    const dealt = (seed) => createMatch(floodIt, { ...options, seed }).setup;
    expect(day('2026-12-25').match.setup).toEqual(dealt('2026-12-25'));
    const own = day('2026-12-25', undefined, { options: { ...options, seed: 'gazette' } });
    expect(own.match.setup).toEqual(dealt('gazette:2026-12-25'));
  });

  it("walks through Hangman's whole list", () => {
    const { words } = OPTIONS.hangman;
    const dealt = words.map(
      (_, days) =>
        open('hangman', { options: { words }, daily: addDays('1970-01-01', days) }).match.setup,
    );
    expect(dealt.map(({ word }) => word).sort()).toEqual([...words].sort());
    expect(dealt[3]).toEqual(createMatch(hangman, { words, seed: 'daily', round: 3 }).setup);
  });

  it.each(Object.keys(SESSIONS))('of %s has no next game, and one result', (game) => {
    const session = open(game, {
      options: OPTIONS[game],
      daily: '2026-12-25',
      now: () => 0,
      ...at('2026-12-25'),
    });
    expect(session.state.offers).toMatchObject({ next: false, deal: false });
    session.advance();
    const { result } = session.state.daily;
    expect(result).toMatchObject({ score: expect.any(Number), stats: session.state.stats });
    expect(session.state.daily.isPractice).toBe(false);
    session.do('restart', 'hint');
    session.advance();
    expect(session.state.daily).toMatchObject({ result, isPractice: true, played: 1 });
    expect(session.events.filter(({ type }) => type === 'end').map(({ scored }) => scored)).toEqual(
      [true, false],
    );
  });

  it('keeps its first ending through an undo, in this tab and in a second', () => {
    const storage = memoryStorage();
    const [first, second] = [day('2026-12-25', storage), day('2026-12-25', storage)];
    lose(first);
    const { result } = first.state.daily;
    while (second.state.can.undo || !second.state.daily.result) second.do('undo');
    second.advance();
    expect(second.state.view.status).toBe('won');
    expect(day('2026-12-25', storage).state.daily).toMatchObject({ result, won: 0 });
    expect(result.won).toBe(false);
  });

  it("counts a hint before the first move, under yesterday's record", () => {
    const storage = memoryStorage();
    day('2026-12-24', storage).advance();
    day('2026-12-25', storage).do('hint');
    expect(day('2026-12-25', storage).state.stats.hints).toBe(1);
  });

  it('takes no save of another board, and no save wipes its aids', () => {
    const session = day('2026-12-25');
    const save = session.match.save();
    session.do('hint');
    session.send({ type: 'load', save: day('2026-12-24').match.save() });
    expect(session.state.notice).toBe('badFile');
    session.send({ type: 'load', save });
    expect(session.state.stats).toMatchObject({ hints: 1, restores: 1 });
  });

  const demo = JSON.parse(
    readFileSync('packages/react/test/fixtures/release-1/demo-daily.json', 'utf8'),
  );
  it.each(demo.filter(({ game }) => game !== 'hangman'))(
    "opens the first release's $game, $name, which was a match of the host's",
    ({ game, name, date, storage: texts }) => {
      const storageKey = `games-demo:today:${game}`;
      const robots = [
        { name: 'Bolt', driver: 'player' },
        { name: 'Ace', driver: 'perfect' },
      ];
      const options = game === 'robot-race' ? { robots } : {};
      const session = open(game, {
        options,
        daily: date,
        storageKey,
        storage: memoryStorage(texts),
      });
      expect(session.match.save()).toBe(JSON.parse(texts[storageKey]).save);
      expect(session.state.daily.played).toBe(Number(name === 'finished'));
    },
  );
});

describe('streaks', () => {
  it.each([
    ['over 29 February', ['2028-02-28', '2028-02-29', '2028-03-01'], '2028-03-01', 3, 3],
    ['over a change of the clocks', ['2026-03-28', '2026-03-29', '2026-03-30'], '2026-03-30', 3, 3],
    ['up to yesterday, while today is open', ['2026-12-31', '2027-01-01'], '2027-01-02', 2, 2],
    ['not over a missed day', ['2026-12-20', '2026-12-21', '2026-12-23'], '2026-12-23', 1, 2],
    [
      'up to today, after the clock is set back',
      ['2026-12-24', '2026-12-25', '2026-12-26'],
      '2026-12-25',
      2,
      3,
    ],
  ])('run %s', (_, wins, today, streak, bestStreak) => {
    vi.stubEnv('TZ', 'Europe/London');
    const storage = memoryStorage();
    for (const date of wins) day(date, storage).advance();
    expect(day(today, storage).state.daily).toMatchObject({ streak, bestStreak, won: wins.length });
  });

  it('end with a loss', () => {
    const storage = memoryStorage();
    day('2026-12-24', storage).advance();
    const session = day('2026-12-25', storage);
    lose(session);
    expect(session.state.daily).toMatchObject({ streak: 0, bestStreak: 1, played: 2, won: 1 });
  });
});

describe("the player's own date", () => {
  it.each([
    ['Pacific/Kiritimati', '2026-12-25T10:00Z', '2026-12-26'],
    ['Pacific/Pago_Pago', '2026-12-25T10:59Z', '2026-12-24'],
    ['America/New_York', '2026-11-02T04:30Z', '2026-11-01'],
    ['America/New_York', '2026-03-09T04:00Z', '2026-03-09'],
  ])('in %s at %s is %s', (zone, moment, date) => {
    vi.stubEnv('TZ', zone);
    expect(dateOf(Date.parse(moment))).toBe(date);
    expect(day(true, undefined, at(moment)).state.daily.date).toBe(date);
  });

  it('stays past midnight, through a reload, until the player accepts the new day', () => {
    const storage = memoryStorage();
    day(true, storage, at('2026-12-25T23:59')).advance(2);
    const late = day(true, storage, at('2026-12-26T00:01'));
    expect([movesOf(late), late.state.daily]).toMatchObject([
      2,
      { date: '2026-12-25', newDay: '2026-12-26' },
    ]);
    late.advance();
    expect(day(true, storage, at('2026-12-26T00:09')).state.daily.result.won).toBe(true);
    expect(day(true, storage, at('2026-12-26T08:00')).state.daily).toMatchObject({
      date: '2026-12-26',
      streak: 1,
    });
    late.send({ type: 'day', date: '2026-12-26' });
    expect(day(true, storage, at('2026-12-26T00:10')).state.daily.date).toBe('2026-12-26');
  });

  it('is offered to a tab that was open all night', () => {
    let moment = '2026-12-25T23:59';
    const session = day(true, undefined, { calendar: () => new Date(moment).getTime() });
    moment = '2026-12-26T00:00';
    session.do('resume');
    expect(session.state.daily).toMatchObject({ date: '2026-12-25', newDay: '2026-12-26' });
  });

  it("keeps today's game while past days are visited, and has no days to come", () => {
    const session = day(true, memoryStorage(), at('2026-12-25T12:00'));
    session.advance(2);
    for (let back = 1; back < 10; back++)
      session.send({ type: 'day', date: addDays('2026-12-25', -back) });
    session.send({ type: 'day', date: '2026-12-26' });
    expect(session.events.at(-1)).toMatchObject({ type: 'refused', reason: 'invalid-option' });
    session.send({ type: 'day', date: '2026-12-25' });
    expect(movesOf(session)).toBe(2);
  });
});

describe('a file of days', () => {
  it('merges by date, and the earlier result stands', () => {
    const phone = day('2026-12-25', undefined, at('2026-12-25T08:00'));
    lose(phone);
    const storage = memoryStorage();
    day('2026-12-24', storage).advance();
    const laptop = day('2026-12-25', storage, at('2026-12-25T09:00'));
    laptop.advance();
    laptop.send({
      type: 'merge',
      file: `\ufeff${writeDays('flood-it', phone.state.daily.days)}\r\n`,
    });
    const expected = { played: 2, won: 1, isPractice: true, result: phone.state.daily.result };
    expect(day('2026-12-25', storage).state.daily).toMatchObject(expected);
  });

  it('of version 1 still opens', () => {
    const session = day('2026-12-25');
    session.send({
      type: 'merge',
      file: readFileSync('packages/core/test/fixtures/records/days.v1.json', 'utf8'),
    });
    expect(session.state.daily.result).toMatchObject({ won: true, score: 0, stats: { hints: 1 } });
  });

  it.each([
    ['{', /not valid JSON/],
    [writeDays('hangman', {}), /^game must/],
    ['{"version":1,"game":"flood-it","days":{"__proto__":[1,true,0,0,0,0,0]}}', /^date must/],
  ])('such as %s is refused with its cause', (file, cause) => {
    const session = day('2026-12-25');
    session.send({ type: 'merge', file });
    expect(session.events.at(-1).message).toMatch(cause);
  });

  it('of ten years is stored in under 500 kB', () => {
    const stats = {
      undos: 12,
      hints: 10,
      restarts: 1,
      elapsedMs: 1_234_567,
      restores: 2,
    };
    const dates = Array.from({ length: 3653 }, (_, back) => addDays('2026-12-25', -back));
    const days = Object.fromEntries(
      dates.map((date) => [date, { won: true, score: 10, stats, at: Date.parse(date) }]),
    );
    const storage = memoryStorage();
    const pictured = Object.entries(days).map(([date, result]) => [
      date,
      { ...result, picture: '●'.repeat(40) },
    ]);
    const file = writeDays('flood-it', Object.fromEntries(pictured));
    for (const date of dates.slice(1, 21)) day(date, storage).advance();
    day('2026-12-25', storage).send({ type: 'merge', file });
    // A browser keeps two bytes for each character.
    expect(storage.texts.game.length * 2).toBeLessThan(500_000);
    expect(day('2026-12-25', storage).state.daily).toMatchObject({ days, streak: 3653 });
  });
});
