import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canonicalJson, loadMatch } from '@games/core/engine';
import { expectGameError } from '../../test/game-contract.js';
import { tallied, tally } from '../../test/tally.js';

const TEN_MB = 10 * 1024 * 1024;
const good = { version: 1, game: 'tally', setup: { goal: 5, secret: 42 }, moves: [2, 1] };
const saveWith = (changes = {}) => JSON.stringify({ ...good, ...changes });

describe('a save', () => {
  it('holds the version, the game, the set-up and the moves', () => {
    const match = loadMatch(tally, saveWith());
    expect(match.view).toEqual({ status: 'playing', total: 3 });
    expect(JSON.parse(match.save())).toEqual(good);
  });

  it('leaves out moves that were refused or taken back', () => {
    const match = tallied([1, 9, 2, 3]);
    match.undo();
    expect(JSON.parse(match.save()).moves).toEqual([1, 2]);
  });

  it.each([
    ['a byte order mark', `\uFEFF${saveWith()}`],
    ['indents and Windows line ends', JSON.stringify(good, null, 2).replaceAll('\n', '\r\n')],
    ['exactly 10 MB', saveWith().padEnd(TEN_MB)],
  ])('opens with %s', (_, text) => {
    expect(loadMatch(tally, text).save()).toBe(saveWith());
  });
});

describe('a bad save', () => {
  it('is refused wherever it is cut short', () => {
    const text = saveWith();
    for (let length = 0; length < text.length; length++) {
      expectGameError(() => loadMatch(tally, text.slice(0, length)), 'invalid-save', 'cut short');
    }
  });

  it.each([
    [{ game: 'hangman' }, /game must be .*"tally", but is "hangman"/],
    [{ version: 2, game: undefined }, /version, 2, is newer than 1/],
    [{ version: '1' }, /version must be .* but is "1"/],
    [{ version: undefined }, 'version'],
    [{ moves: [1, 7] }, 'move 2, 7, is illegal (bad-amount)'],
    [{ moves: [3, 3, 1] }, 'move 3, 1, is illegal (game-over)'],
    [{ moves: '12' }, 'moves must be a list'],
    [{ setup: { goal: 0, secret: 1 } }, /goal must be .* but is 0/],
    [{ setup: null }, 'setup must be an object'],
  ])('with %j is refused for its cause', (changes, cause) => {
    expectGameError(() => loadMatch(tally, saveWith(changes)), 'invalid-save', cause);
  });

  it.each([[null], [undefined], [good]])('that is %j, not text, is refused', (value) => {
    expectGameError(() => loadMatch(tally, value), 'invalid-save', 'must be text');
  });

  it('is a GameError, whatever text or JSON it is', () => {
    const property = fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      expectGameError(() => loadMatch(tally, text), 'invalid-save');
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    ['10 MB', saveWith().padEnd(TEN_MB + 1)],
    ['100000 moves', saveWith({ moves: Array(100_001).fill(1) })],
  ])('is too large past %s', (limit, text) => {
    expectGameError(() => loadMatch(tally, text), 'too-large', limit);
  });

  it("is not blamed for a bug in the game's rules", () => {
    const broken = { ...tally, start: (setup) => setup.missing.field };
    expect(() => loadMatch(broken, saveWith())).toThrow(TypeError);
  });
});

describe('an expected set-up', () => {
  it.each([[{ secret: 42, goal: 5 }], [undefined]])('of %j accepts the save', (setup) => {
    expect(loadMatch(tally, saveWith(), { setup }).view.total).toBe(3);
  });

  it.each([[{ goal: 6, secret: 42 }], [{ goal: 5 }], [null]])('of %j refuses it', (setup) => {
    const load = () => loadMatch(tally, saveWith(), { setup });
    expectGameError(load, 'invalid-save', 'not the one expected');
  });

  it('is compared with the keys in order at every depth, and lists as they are', () => {
    expect(canonicalJson({ b: [2, { z: 1, y: 2 }, 1], a: null, c: undefined })).toBe(
      '{"a":null,"b":[2,{"y":2,"z":1},1]}',
    );
  });
});
