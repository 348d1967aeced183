import { createMatch, floodIt } from '@games/core';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../test/release.js';
import { memoryStorage, movesOf, open, OPTIONS, SESSIONS } from '../../test/session.js';

const fixture = (path) => JSON.parse(readFileSync(`packages/${path}.json`, 'utf8'));
const flood = (storage, options = {}) =>
  open('flood-it', { storage, options: { seed: 1, ...options } });

describe('a record of version 1', () => {
  const records = fixture('react/test/fixtures/release-1/records');

  it.each(records)('opens whole: $game, $name', ({ game, props, match, storage: texts }) => {
    const { storageKey, ...options } = props;
    const storage = memoryStorage(texts);
    const key = Object.keys(texts).findLast((name) => name.startsWith(storageKey));
    const { save, stats, memo } = JSON.parse(texts[key]);
    const source = match ? { match: createMatch(GAMES[game], match) } : { options };
    const session = open(game, { ...source, storage, storageKey, now: () => 0 });
    expect(JSON.parse(session.match.save())).toEqual(JSON.parse(save));
    expect(session.state.notice).toBeUndefined();
    expect(storage.record(key).version).toBe(3);
    const { entries, slot, wins, streak, results, marks, volume } = memo ?? {};
    const kept = JSON.parse(JSON.stringify({ wins, streak, results, marks, volume }));
    const reloaded = open(game, { ...source, storage, storageKey, now: () => 0 });
    for (const { state } of [session, reloaded]) {
      expect(state.stats).toEqual(stats);
      expect(state.game).toMatchObject(kept);
      if (entries?.length)
        expect([state.game.transcript, state.game.hasSave]).toEqual([entries, !!slot]);
    }
  });

  it("of a host's match opens though a better solver has changed par and the limit", () => {
    const { storage: texts, match: options } = records.find(
      ({ name }) => name === 'a host’s match',
    );
    const record = JSON.parse(texts.game);
    const save = JSON.parse(record.save);
    const { setup } = createMatch(floodIt, options);
    const worse = createMatch(floodIt, { ...options, moveLimit: null });
    const solution = [];
    for (let color = 0; worse.view.status === 'playing'; color = (color + 1) % setup.colors) {
      if (worse.play(color).events?.[0].absorbed) solution.push(color);
    }
    expect(solution.length).toBeGreaterThan(setup.solution.length);
    save.setup = { ...setup, solution, moveLimit: setup.moveLimit + 3 };
    const game = JSON.stringify({ ...record, fingerprint: 1, save: JSON.stringify(save) });
    const match = createMatch(floodIt, options);
    expect(movesOf(open('flood-it', { match, storage: memoryStorage({ game }) }))).toBe(
      save.moves.length,
    );
  });
});

describe.each(Object.keys(SESSIONS))('a record of version 2 of %s', (game) => {
  it('opens as the release that wrote it left it', () => {
    const record = fixture(`core/test/fixtures/records/${game}.v2`);
    const storage = memoryStorage({ game: JSON.stringify(record) });
    const options = { ...OPTIONS[game], seed: 'kept' };
    const session = open(game, { options, storage, now: () => 0 });
    expect(session.match.save()).toBe(record.save);
    const { takebacks, ...stats } = record.stats;
    expect(session.state.stats).toEqual({ ...stats, undos: takebacks ?? stats.undos });
    expect(session.state.can.back).toBe(!!record.replaced);
    const day = open(game, { options, storage, daily: '2026-12-25' });
    expect(day.match.save()).toBe(record.others[0].save);
    expect(day.state.daily).toMatchObject({ played: 1, isPractice: false });
  });
});

describe.each([
  ['hangman', { wins: 1, place: 2 }],
  ['flood-it', { marks: true }],
  ['robot-race', { isRivalDue: false }],
  ['snow-quest', { hasSave: true, volume: 0.3 }],
])('a record of version 3 of %s', (game, kept) => {
  it('opens with its earlier game, its redo and its day', () => {
    const record = fixture(`core/test/fixtures/records/${game}.v3`);
    const storage = memoryStorage({ game: JSON.stringify(record) });
    const settings = { options: { ...OPTIONS[game], seed: 'kept' }, storage, now: () => 0 };
    const session = open(game, settings);
    const [{ setup, moves, cursor, stats }] = record.games;
    expect(JSON.parse(session.match.save())).toMatchObject({
      setup,
      moves: moves.slice(0, cursor),
    });
    expect(session.state).toMatchObject({
      stats,
      game: kept,
      can: { back: true, redo: cursor < moves.length },
    });
    const { daily } = open(game, { ...settings, daily: '2026-12-25' }).state;
    expect(daily).toMatchObject({ isPractice: false, result: { won: true, stats: { hints: 1 } } });
  });
});

describe('one key', () => {
  it.each([
    ['hangman', { maxMisses: 6, locale: 'en', accents: 'fold', round: 0 }],
    ['flood-it', { difficulty: 'normal', colors: 6, size: 14 }],
    ['robot-race', { size: 8 }],
    ['snow-quest', { difficulty: 'normal' }],
  ])('holds the same %s when a default is written out', (game, defaults) => {
    const storage = memoryStorage();
    const first = open(game, { storage });
    first.advance(2);
    expect(movesOf(open(game, { storage, options: defaults }))).toBe(2);
    expect(movesOf(open(game, { record: first.record(), options: defaults }))).toBe(2);
    expect(movesOf(open(game, { record: first.record(), options: { seed: 2 } }))).toBe(0);
  });

  it("keeps Tuesday's game when Monday's tab plays on", () => {
    const storage = memoryStorage();
    const monday = flood(storage, { seed: 'monday' });
    flood(storage, { seed: 'tuesday' }).advance(9);
    monday.advance(1);
    expect(['monday', 'tuesday'].map((seed) => movesOf(flood(storage, { seed })))).toEqual([1, 9]);
  });

  it('keeps the twenty games last played', () => {
    const storage = memoryStorage();
    const seeds = Array.from({ length: 21 }, (_, seed) => seed);
    for (const seed of seeds) flood(storage, { seed, size: 5 }).advance(1);
    expect(seeds.map((seed) => movesOf(flood(storage, { seed, size: 5 })))).toEqual([
      0,
      ...Array(20).fill(1),
    ]);
  });

  it("keeps a host's match apart from the same board under another limit", () => {
    const storage = memoryStorage();
    const under = (difficulty) =>
      open('flood-it', { storage, match: createMatch(floodIt, { seed: 1, difficulty }) });
    under('easy').advance(2);
    expect([movesOf(under('hard')), movesOf(under('easy'))]).toEqual([0, 2]);
  });
});

describe('a fault', () => {
  it("in a host's listener during a resume loses nothing", async () => {
    const storage = memoryStorage();
    open('flood-it', { storage, match: createMatch(floodIt, { seed: 1 }) }).advance(7);
    const match = createMatch(floodIt, { seed: 1 });
    match.subscribe(({ type }) => {
      if (type === 'load') throw new Error('Oops');
    });
    const session = SESSIONS['flood-it']({ match, storage, storageKey: 'game' });
    await expect(session.start()).rejects.toThrow('Oops');
    expect(session.state).toMatchObject({ phase: 'ready', view: { movesUsed: 7 } });
    expect(session.state.notice).toBeUndefined();
    expect(Object.keys(storage.texts)).toEqual(['game']);
  });

  const deep = '['.repeat(20_000) + ']'.repeat(20_000);
  it.each([
    ['a deep memo', (text) => text.replace('"moves":[', `"memo":${deep},"moves":[`)],
    ['deep options', (text) => text.replace('"options":{', `"options":{"deep":${deep},`)],
    ['a newer version', (text) => text.replace('"version":3', '"version":4')],
    ['a bad option', (text) => text.replace('"options":{', '"options":{"size":0,')],
    ['an illegal move', (text) => text.replace('"moves":[', '"moves":[99,')],
    ['bad stats', (text) => text.replace('"hints":0', '"hints":-1')],
    ['a bad day', (text) => text.replace('"days":{', '"days":{"2026-01-01":7')],
    ['a bad neighbour', (text) => text.replace('"games":[', '"games":[null,')],
  ])('such as %s is left alone, and play is saved beside it', (_, damage) => {
    const storage = memoryStorage();
    flood(storage).advance(3);
    const damaged = damage(storage.texts.game);
    storage.texts.game = damaged;
    const session = flood(storage);
    expect(session.state.notice).toBe('damagedSave');
    session.advance(1);
    expect([storage.texts.game, movesOf(flood(storage))]).toEqual([damaged, 1]);
  });

  it('in a store that answers every key with nonsense leaves it unwritten', () => {
    const writes = [];
    const session = flood({ getItem: () => '<html>', setItem: (key) => writes.push(key) });
    session.advance(1);
    expect([session.state.notice, writes, movesOf(session)]).toEqual(['cannotSave', [], 1]);
  });

  it('in writing is said once, and made good when the store recovers', () => {
    const storage = memoryStorage();
    const session = flood(storage);
    storage.canWrite = false;
    session.advance(1);
    expect(session.state.notice).toBe('cannotSave');
    session.do('dismiss');
    session.advance(1);
    expect(session.state.notice).toBeUndefined();
    storage.canWrite = true;
    session.do('pause');
    expect(movesOf(flood(storage))).toBe(2);
  });

  it('in reading at the start never costs the stored game, nor the one played meanwhile', () => {
    const storage = memoryStorage();
    flood(storage).advance(2);
    storage.canRead = false;
    const session = flood(storage);
    session.play(session.match.moves().find((color) => color !== session.match.hint()));
    session.advance(4);
    storage.canRead = true;
    session.do('resume');
    expect(movesOf(session)).toBe(5);
    session.do('back');
    expect(movesOf(session)).toBe(2);
  });
});
