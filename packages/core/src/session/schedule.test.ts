import {
  addDays,
  createFloodItSession,
  createHangmanSession,
  createRobotRaceSession,
  dateOf,
  startOfDay,
  verifyDay,
} from '@games/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { flush } from '../../test/server.js';
import { memoryStorage, movesOf, open, OPTIONS } from '../../test/session.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

// A Monday.
const TODAY = '2025-06-16';
const noonOf = (date) => () => new Date(`${date}T12:00`).getTime();
const isWeekday = (date) => new Date(date).getUTCDay() % 6 > 0;
const word = (daily, more) => open('hangman', { daily, calendar: noonOf(TODAY), ...more });
const turnTo = (session, date) => session.send({ type: 'day', date });

describe("a day's puzzle", () => {
  it('is laid over the options, and asked for once', () => {
    const storage = memoryStorage();
    const puzzle = vi.fn(() => ({ word: 'otter' }));
    const visit = () => word({ puzzle }, { storage, options: { maxMisses: 3 } });
    visit();
    expect(visit().match.setup).toMatchObject({ word: 'otter', maxMisses: 3 });
    expect(puzzle.mock.calls).toEqual([[TODAY, { signal: expect.any(AbortSignal) }]]);
  });

  it.each([
    ['its schedule', [{ puzzle: () => ({ word: 'heron' }) }]],
    ['the list', [true, { options: { words: ['newt', 'vole'] } }]],
    ['its days off', [{ date: TODAY, hasPuzzle: () => false }]],
  ])('stays through an edit of %s', (_, [daily, more]) => {
    const storage = memoryStorage();
    word({ puzzle: () => ({ word: 'otter' }) }, { storage }).play('t');
    expect(word(daily, { storage, ...more }).state.view.disguised).toBe('?tt??');
  });

  it('keeps start waiting, with a stand-in on show', async () => {
    const answer = withResolvers();
    const session = createHangmanSession({
      daily: { puzzle: () => answer.promise },
      calendar: noonOf(TODAY),
    });
    const started = session.start();
    expect(session.state).toMatchObject({
      phase: 'loading',
      isPlaceholder: true,
      can: { play: false },
      daily: { status: 'loading' },
    });
    answer.resolve({ word: 'otter' });
    await started;
    expect(session.state).toMatchObject({
      phase: 'ready',
      view: { disguised: '?????' },
      daily: { status: 'ready' },
    });
  });

  it.each([
    [() => Promise.reject(new Error('404')), /^404$/],
    [() => JSON.parse('<'), /JSON/],
    [() => undefined, /puzzle of 2025-06-16 must be an object/],
    [async () => ({ word: '123' }), /^word must/],
    [async () => ({ wrod: 'otter' }), /"wrod"/],
  ])(
    'that fails (%#) is never replaced by another, and can be tried again',
    async (failure, cause) => {
      const storage = memoryStorage();
      const puzzle = vi.fn(() => ({ word: 'otter' })).mockImplementationOnce(failure);
      const session = word({ puzzle }, { storage });
      await flush();
      session.play('t');
      expect(session.events.at(-1)).toMatchObject({ type: 'refused', reason: 'loading' });
      expect(session.state.daily).toMatchObject({
        status: 'failed',
        error: expect.stringMatching(cause),
      });
      turnTo(session, TODAY);
      expect([session.match.setup.word, session.state.daily.error]).toEqual(['otter', undefined]);
    },
  );

  it('that comes after the player has left its day is ignored', async () => {
    const [slow, signals] = [withResolvers(), {}];
    function puzzle(date, { signal }) {
      signals[date] = signal;
      return date === TODAY ? { word: 'otter' } : slow.promise;
    }
    const session = word({ puzzle });
    session.play('t');
    turnTo(session, '2025-06-01');
    turnTo(session, TODAY);
    slow.resolve({ word: 'heron' });
    await flush();
    expect([session.state.view.disguised, signals['2025-06-01'].aborted]).toEqual(['?tt??', true]);
  });

  it('is asked for again by a session that was stopped while it waited', async () => {
    const session = word({ puzzle: async () => ({ word: 'otter' }) });
    await Promise.all([session.stop(), session.start()]);
    expect(session.types()).toEqual(['change', 'start']);
  });
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

describe('the calendar', () => {
  const schedule = { from: '2025-06-10', hasPuzzle: isWeekday };

  it.each(['2025-06-17', '2025-06-15', '2025-06-09'])('refuses %s, and the game stays', (date) => {
    const puzzle = vi.fn(() => ({ word: 'otter' }));
    const session = word({ ...schedule, puzzle });
    session.play('t');
    turnTo(session, date);
    expect([
      session.events.at(-1).type,
      session.hasDay(date),
      movesOf(session),
      puzzle.mock.calls.length,
    ]).toEqual(['refused', false, 1, 1]);
  });

  it('opens the latest puzzle on a day off, and says when the next comes', () => {
    const { daily } = word(schedule, { calendar: noonOf('2025-06-15') }).state;
    expect(daily).toMatchObject({ date: '2025-06-13', status: 'ready', nextAt: startOfDay(TODAY) });
    expect(daily.newDay).toBeUndefined();
  });

  it.each([
    [{ date: '2025-06-15' }, { status: 'off' }],
    [
      { from: '2025-07-05' },
      { status: 'early', date: '2025-07-07', opensAt: startOfDay('2025-07-07') },
    ],
  ])('deals nothing for %j', (daily, expected) => {
    expect(word({ ...schedule, ...daily }).state).toMatchObject({
      isPlaceholder: true,
      daily: expected,
    });
  });

  it.each([
    [undefined, '2025-06-17T10:00Z'],
    ['America/New_York', '2025-06-18T04:00Z'],
  ])('deals a day that the host names, in %s, from %s', (timeZone, moment) => {
    vi.stubEnv('TZ', 'UTC');
    let time = Date.parse(moment) - 1;
    const settings = {
      daily: { date: '2025-06-18', timeZone },
      calendar: () => time,
      options: OPTIONS['flood-it'],
    };
    const unstarted = createFloodItSession({ ...settings, preview: true }).state;
    const session = open('flood-it', settings);
    expect(session.state.daily).toMatchObject({ status: 'early', opensAt: time + 1 });
    const early = session.state.view.cells;
    time += 1;
    session.do('resume');
    expect(session.state.daily.status).toBe('ready');
    for (const cells of [unstarted.view.cells, early])
      expect(cells).not.toEqual(session.state.view.cells);
  });

  it.each([
    ['Europe/London', '2025-03-31', '2025-03-30T23:00Z'],
    ['Asia/Kathmandu', '2025-01-01', '2024-12-31T18:15Z'],
    ['Pacific/Kiritimati', '2025-01-01', '2024-12-31T10:00Z'],
    ['Etc/GMT+12', '2025-01-01', '2025-01-01T12:00Z'],
    // The clocks there skip midnight.
    ['America/Santiago', '2025-09-07', '2025-09-07T04:00Z'],
  ])('in %s begins %s at %s', (timeZone, date, moment) => {
    const ms = Date.parse(moment);
    expect([startOfDay(date, timeZone), dateOf(ms - 1, timeZone)]).toEqual([ms, addDays(date, -1)]);
    expect(word({ timeZone }, { calendar: () => ms }).state.daily.date).toBe(date);
  });

  it('makes no date format without a time zone', () => {
    const made = vi.spyOn(Intl, 'DateTimeFormat');
    const session = word(schedule);
    session.advance();
    expect([session.state.daily.won, made.mock.calls]).toEqual([1, []]);
  });

  it.each([
    [{ timeZone: 'Mars/Olympus' }, /^daily.timeZone must/],
    [{ from: '4 January' }, /^daily.from must/],
    [{ puzzle: '/words.json' }, /^daily.puzzle must be a function/],
    [{ timezone: 'UTC' }, /daily.*"timezone"/],
  ])('names the fault in %j', (daily, cause) => {
    expect(() => createHangmanSession({ daily })).toThrow(cause);
  });
});

describe('the present streak', () => {
  function after(wins, today, daily = { hasPuzzle: isWeekday }) {
    const storage = memoryStorage();
    for (const date of wins) word(daily, { storage, calendar: noonOf(date) }).advance();
    return word(daily, { storage, calendar: noonOf(today) });
  }

  it.each([
    [['2025-06-12', '2025-06-13', TODAY], TODAY, 3],
    [['2025-06-12', '2025-06-13'], TODAY, 2],
    [['2025-06-12'], '2025-06-15', 1],
    [['2025-06-12', TODAY], TODAY, 1],
    [['2025-06-13'], '2025-06-17', 0],
  ])('after wins on %j is, on %s, %i', (wins, today, streak) => {
    expect(after(wins, today).state.daily.streak).toBe(streak);
  });

  it('is the same whichever day is on show', () => {
    const session = after(['2025-06-12', '2025-06-13', TODAY], TODAY);
    turnTo(session, '2025-06-02');
    session.play(...'zqxjwyvf');
    expect(session.state.daily).toMatchObject({ date: '2025-06-02', streak: 3, newDay: TODAY });
  });

  it.each([Infinity, 1])(
    'opens on today after %d moves at yesterday, from the calendar',
    (moves) => {
      const storage = memoryStorage();
      const session = word(true, { storage });
      session.advance();
      turnTo(session, addDays(TODAY, -1));
      session.advance(moves);
      expect(word(true, { storage }).state.daily).toMatchObject({
        date: TODAY,
        streak: moves > 1 ? 2 : 1,
      });
    },
  );
});

it('takes a race for the day once it is settled, and scores the end of that same race', () => {
  const session = open('robot-race', { daily: true, calendar: noonOf(TODAY) });
  while (!session.state.daily.result) session.advance(1);
  expect(session.state).toMatchObject({ view: { status: 'playing' }, result: { won: true } });
  session.advance();
  expect([session.events.at(-1).scored, session.state.daily.isPractice]).toEqual([true, false]);
});

describe('verifyDay', () => {
  const settings = { options: { ...OPTIONS['flood-it'], seed: 'gazette' }, daily: TODAY };
  function saveOf(game, given, moves) {
    const session = open(game, given);
    session.advance(moves);
    return session.match.save();
  }

  it("accepts an honest win of a site's own seed, of a fair race and of a schedule", async () => {
    const daily = { date: TODAY, puzzle: () => ({ word: 'otter' }) };
    const verdicts = [
      await verifyDay(createFloodItSession, saveOf('flood-it', settings), settings),
      await verifyDay(createRobotRaceSession, saveOf('robot-race', { daily: TODAY }), {
        daily: TODAY,
      }),
      await verifyDay(createHangmanSession, saveOf('hangman', { daily }), { daily }),
    ];
    expect(verdicts).toMatchObject(Array(3).fill({ won: true, score: expect.any(Number) }));
  });

  it('calls an unfinished game not won', async () => {
    const verdict = await verifyDay(
      createFloodItSession,
      saveOf('flood-it', settings, 1),
      settings,
    );
    expect(verdict).toMatchObject({ won: false, view: { movesUsed: 1 } });
  });

  it.each([
    [{ daily: '2025-06-15' }, /setup is not the one expected/],
    [{ daily: '2999-01-01' }, /^date must be a day that has come/],
    [{ daily: { date: TODAY, puzzle: () => Promise.reject(new Error('No file')) } }, /No file/],
    [{ daily: undefined }, /^daily must/],
  ])('refuses that win under %j', async (other, cause) => {
    const verdict = verifyDay(createFloodItSession, saveOf('flood-it', settings), {
      ...settings,
      ...other,
    });
    await expect(verdict).rejects.toThrow(cause);
  });
});
