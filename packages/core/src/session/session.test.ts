import * as core from '@games/core';
import { createMatch, createSession, floodIt, GameError, loadMatch } from '@games/core';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, movesOf, open, OPTIONS, SESSIONS } from '../../test/session.js';
import { tallied, tally } from '../../test/tally.js';

const GAMES = Object.keys(SESSIONS);
const seeded = (game, more = {}) => open(game, { options: { ...OPTIONS[game], seed: 1 }, ...more });

describe.each(GAMES)('a session of %s', (game) => {
  it('touches nothing, and refuses commands, until it starts', async () => {
    const storage = { getItem: vi.fn(() => null), setItem: vi.fn() };
    const now = vi.fn(() => 0);
    const session = SESSIONS[game]({ options: OPTIONS[game], storage, storageKey: 'game', now });
    const events = [];
    session.subscribe((event) => events.push(event));
    session.send({ type: 'hint' });
    await session.stop();
    expect(session.state).toMatchObject({ phase: 'loading', isPlaceholder: true });
    expect(Object.values(session.state.can)).not.toContain(true);
    expect(events).toEqual([{ type: 'refused', command: 'hint', reason: 'loading' }]);
    for (const spy of [storage.getItem, storage.setItem, now]) expect(spy).not.toHaveBeenCalled();
  });

  it('has plain JSON for a state, the same object until something changes', () => {
    const session = seeded(game);
    session.advance(2);
    const { state } = session;
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
    session.play('no such move');
    session.do('pause', 'resume', 'dismiss');
    expect(session.state).toBe(state);
    expect(JSON.stringify(state)).not.toMatch(/"seed"|"dice":\d|"solution"/);
  });

  it('answers any command at all with events, and has a sentence for each refusal', () => {
    const session = seeded(game);
    const format = core.createFormatter(
      core[`${game.replace(/-(.)/, (_, first) => first.toUpperCase())}Labels`],
    );
    const type = fc.constantFrom(
      ...'play deal load day merge say marks volume toString'.split(' '),
    );
    const junk = fc.anything();
    const fields = { type, move: junk, options: junk, save: junk, text: junk, volume: junk };
    fc.assert(
      fc.property(fc.oneof(junk, fc.record(fields)), (command) => {
        session.events.length = 0;
        session.send(command);
        expect(session.events).not.toEqual([]);
        for (const { reason } of session.events)
          if (reason) expect(format(reason)).toMatch(/ .*\.$/);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('counts a hint once, though it is asked for again after a reload', () => {
    const storage = memoryStorage();
    seeded(game, { storage }).do('hint');
    const reloaded = seeded(game, { storage });
    // Hangman's hint is played at once, so its second is about another position.
    if (game !== 'hangman') reloaded.do('hint');
    expect(reloaded.state.stats.hints).toBe(1);
  });

  it('refuses what the host turns off, and follows a change of mind', () => {
    const session = seeded(game, { allow: { hint: false } });
    session.do('hint');
    expect(session.events.at(-1)).toMatchObject({ type: 'refused', reason: 'not-allowed' });
    expect(session.state.offers.hint).toBe(false);
    session.allow({});
    session.do('hint');
    expect(session.state.stats.hints).toBe(1);
  });

  it('tells the last move and the ending, in order, though a listener of the host restarts', () => {
    const { game: rules } = seeded(game).match;
    const match = createMatch(rules, { ...OPTIONS[game], seed: 1 });
    match.subscribe(() => match.view.status !== 'playing' && match.restart());
    const session = open(game, { match });
    while (!session.events.some(({ type }) => type === 'restart')) match.play(match.hint());
    const [move, end] = session.events.slice(-3);
    expect(session.types().slice(-3)).toEqual(['move', 'end', 'restart']);
    expect(move.view.status).not.toBe('playing');
    expect(loadMatch(rules, end.save).view).toEqual(move.view);
  });
});

describe('the way back', () => {
  it.each([
    ['flood-it', 'next'],
    ['flood-it', 'restart'],
    ['robot-race', 'next'],
    ['snow-quest', 'restart'],
  ])('brings %s back after %s, pressed twice, and a reload', (game, command) => {
    const storage = memoryStorage();
    const session = seeded(game, { storage, now: () => 0 });
    session.do('hint');
    session.advance(2);
    const { view, stats } = session.state;
    session.do(command, command);
    expect(movesOf(session)).toBe(0);
    const reloaded = seeded(game, { storage, now: () => 0 });
    reloaded.do('back');
    // A race or a board that is at its start refuses a second restart.
    const restarts = Number(command === 'restart');
    expect(reloaded.state).toMatchObject({
      view,
      stats: { ...stats, restarts },
      can: { back: false },
    });
  });

  it('keeps the game that it leaves, and the aids of both tries', () => {
    const session = seeded('flood-it');
    session.advance(3);
    session.do('restart', 'hint');
    session.advance(1);
    session.do('back');
    expect([movesOf(session), session.state.stats]).toMatchObject([3, { hints: 1, restarts: 1 }]);
    session.do('back');
    expect(movesOf(session)).toBe(1);
  });

  it('reaches a game that had ended', () => {
    const session = seeded('flood-it');
    session.advance();
    const { save } = session.state;
    session.do('next');
    expect(session.state.earlier.kind).toBe('ended');
    session.do('back');
    expect(session.state.save).toBe(save);
  });
});

describe('a session of any game', () => {
  async function started(settings) {
    const session = createSession(tally, settings);
    await session.start();
    return session;
  }

  it('times only a game in play, while started and not paused', async () => {
    let ms = 0;
    const session = await started({ now: () => ms });
    const wait = (...commands) => {
      for (const command of commands) session.send(command);
      ms += 1000;
    };
    wait();
    wait({ type: 'pause' });
    wait({ type: 'resume' });
    await session.stop();
    wait();
    await session.start();
    wait({ type: 'play', move: 3 });
    expect([session.state.stats.elapsedMs, session.elapsed()]).toEqual([2000, 3000]);
    wait(...Array(3).fill({ type: 'play', move: 3 }));
    expect([session.state.stats.elapsedMs, session.elapsed()]).toEqual([3000, 3000]);
  });

  it('tells every listener one order of events, and throws a fault once all have run', async () => {
    const session = await started();
    const heard = [];
    session.subscribe(({ type }) => type === 'move' && session.send({ type: 'undo' }));
    session.subscribe(() => {
      throw new Error('Oops');
    });
    session.subscribe(({ type }) => heard.push(type));
    expect(() => session.send({ type: 'play', move: 1 })).toThrow('Oops');
    expect(heard).toEqual(['move', 'undo']);
  });

  it('deals the seeds that follow, and says why a deal is refused', async () => {
    const session = await started({ options: { seed: 'a' } });
    const events = [];
    session.subscribe((event) => events.push(event));
    session.send({ type: 'next' });
    session.send({ type: 'deal', options: { goal: 0 } });
    expect(session.match.setup).toEqual(createMatch(tally, { seed: 'a~1' }).setup);
    expect(events[1]).toMatchObject({
      reason: 'invalid-option',
      message: expect.stringMatching(/^goal/),
    });
  });

  it('deals nothing when it resumes', async () => {
    const storage = memoryStorage();
    (await started({ storage, storageKey: 'game' })).send({ type: 'play', move: 2 });
    const setup = vi.fn(tally.setup);
    const session = createSession({ ...tally, setup }, { storage, storageKey: 'game' });
    await session.start();
    expect(session.state.view.total).toBe(2);
    expect(setup).not.toHaveBeenCalled();
  });

  it("lets go of a host's match when stopped", async () => {
    const inner = tallied([]);
    const session = await started({ match: inner });
    const heard = [];
    session.subscribe(({ type }) => heard.push(type));
    inner.play(1);
    await session.stop();
    inner.play(1);
    expect(heard).toEqual(['move']);
    await session.start();
    expect([heard, session.state.view.total]).toEqual([['move', 'load'], 2]);
  });

  it.each([
    [{ storageKey: 'game' }, /^storage must/],
    [{ allow: { hints: false } }, /allow.*"hints"/],
    [{ daily: '2026-02-30' }, /^daily must be a date/],
    [{ daily: true, match: tallied([]) }, /^daily must be left out/],
    [{ match: createMatch(floodIt, { size: 2 }) }, /^match must/],
    [{ match: Object.fromEntries(Object.entries(tallied([]))) }, /^match must.*createMatch/],
    [{ option: {} }, /settings.*"option"/],
    [{ options: { goal: -1 } }, /^goal must/],
    [{ record: '{' }, /^record must/],
  ])('names the cause of the bad setting %#', (settings, cause) => {
    expect(() => createSession(tally, settings)).toThrow(GameError);
    expect(() => createSession(tally, settings)).toThrow(cause);
  });
});

describe('a match', () => {
  it('refuses a set-up that is passed without braces', () => {
    const match = tallied([1]);
    expect(() => loadMatch(tally, match.save(), match.setup)).toThrow(GameError);
  });

  it('keeps its history whatever is done to the events that play returned', () => {
    const match = tallied([]);
    match.play(2).events[0].total = 99;
    expect(match.history[0].events).toEqual([{ type: 'added', total: 2 }]);
  });

  it("keeps it whatever is done to a session's events", () => {
    const session = seeded('flood-it');
    session.advance(1);
    session.events.at(-1).events[0].absorbed = -1;
    expect(session.match.history[0].events[0].absorbed).toBeGreaterThan(0);
  });
});
