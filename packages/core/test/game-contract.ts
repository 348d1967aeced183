import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMatch, GameError, loadMatch, type AnyGame, type Match } from '@games/core/engine';

const runs = { seed: 1, numRuns: 25 };
const plainJson = (value) => JSON.parse(JSON.stringify(value));
const snapshot = (match: Match) => plainJson({ view: match.view, history: match.history });

/** Expects a `GameError` of this code whose message has each of the parts. */
export function expectGameError(
  action: () => unknown,
  code: string,
  ...parts: (string | RegExp)[]
) {
  let thrown;
  try {
    action();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(GameError);
  expect(thrown.code).toBe(code);
  for (const part of parts) expect(thrown.message).toMatch(part);
}

/** Every path to a value inside plain JSON. */
function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);
}

/** What holds for every game, under any of its `options`. The suite adds the seed. */
export function describeContract(game: AnyGame, options: fc.Arbitrary<object>) {
  const deals = fc.tuple(options, fc.nat()).map(([rest, seed]) => ({ ...rest, seed }));
  const choices = fc.array(fc.nat(), { maxLength: 70, size: 'max' });

  function playOn(deal: object, picks: number[]) {
    const match = createMatch(game, deal);
    for (const pick of picks) {
      const moves = match.moves();
      if (!moves.length) break;
      // Hints carry a game to depths that chance alone would not reach.
      match.play(pick % 2 ? match.hint() : moves[(pick >> 1) % moves.length]);
    }
    return match;
  }

  const matches = fc.tuple(deals, choices);

  describe(`${game.id} keeps the Game contract`, () => {
    it('deals the same game for a seed, as a number or as text', () => {
      const property = fc.property(deals, (deal) => {
        expect(game.setup({ ...deal, seed: String(deal.seed) })).toStrictEqual(game.setup(deal));
      });
      fc.assert(property, runs);
    });

    it('accepts every listed move and every hint, and never mutates a state', () => {
      const property = fc.property(matches, ([deal, picks]) => {
        const { setup, history } = playOn(deal, picks);
        let state = game.start(setup);
        for (const { move } of history) {
          const before = JSON.stringify(state);
          const moves = game.moves(state);
          expect(moves).toContainEqual(game.hint(state));
          expect(moves.filter((listed) => !game.play(state, listed).ok)).toEqual([]);
          const next = game.play(state, move).state;
          expect(JSON.stringify(state)).toBe(before);
          state = next;
        }
      });
      fc.assert(property, runs);
    });

    it('never throws on a bad move, and a refusal changes nothing', () => {
      const junk = fc.anything({ withBigInt: true, withNullPrototype: true });
      const property = fc.property(matches, fc.array(junk), ([deal, picks], moves) => {
        const match = playOn(deal, picks);
        for (const move of [...moves, null, undefined, '__proto__', 'constructor', NaN, -1, 0.5]) {
          const { view, history } = match;
          const result = match.play(move);
          if (result.ok) continue;
          expect(result.reason).toMatch(/^[a-z-]+$/);
          expect(match.view).toBe(view);
          expect(match.history).toBe(history);
        }
      });
      fc.assert(property, runs);
    });

    it('ends by hints, then lists no moves and refuses with game-over', () => {
      const property = fc.property(deals, (deal) => {
        const match = createMatch(game, deal);
        const first = match.hint();
        while (match.view.status === 'playing') expect(match.play(match.hint()).ok).toBe(true);
        expect(match.moves()).toEqual([]);
        expect(match.hint()).toBeUndefined();
        expect(match.play(first)).toEqual({ ok: false, reason: 'game-over' });
        expect(snapshot(loadMatch(game, match.save()))).toEqual(snapshot(match));
      });
      fc.assert(property, runs);
    });

    it('is unchanged by undo then redo, and undoes to the start', () => {
      const property = fc.property(matches, ([deal, picks]) => {
        const match = playOn(deal, picks);
        const before = snapshot(match);
        while (match.undo());
        expect(snapshot(match)).toEqual(snapshot(createMatch(game, deal)));
        while (match.redo());
        expect(snapshot(match)).toEqual(before);
      });
      fc.assert(property, runs);
    });

    it('has plain JSON views and set-ups, and a save loads to the same view and history', () => {
      const property = fc.property(matches, ([deal, picks]) => {
        const match = playOn(deal, picks);
        expect(match.view).toStrictEqual(plainJson(match.view));
        expect(match.setup).toStrictEqual(game.setup(deal));
        const loaded = loadMatch(game, match.save(), { setup: game.setup(deal) });
        expect(loaded.view).toStrictEqual(match.view);
        expect(loaded.history).toStrictEqual(match.history);
        expect(loaded.save()).toBe(match.save());
      });
      fc.assert(property, runs);
    });

    it('answers a damaged save with a GameError, or with a game that plays', () => {
      const damage = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 30 }));
      const property = fc.property(matches, fc.nat(), damage, ([deal, picks], where, value) => {
        const save = JSON.parse(playOn(deal, picks.slice(0, 5)).save());
        const paths = pathsIn(save);
        const path = paths[where % paths.length];
        path.slice(0, -1).reduce((part, key) => part[key], save)[path.at(-1)] = value;
        let match;
        try {
          match = loadMatch(game, JSON.stringify(save));
        } catch (error) {
          expect(error).toBeInstanceOf(GameError);
          return;
        }
        if (match.view.status === 'playing') expect(match.play(match.hint()).ok).toBe(true);
      });
      fc.assert(property, { ...runs, numRuns: 200 });
    });

    it('rejects bad options by name, and takes undefined as left out', () => {
      expectGameError(() => game.setup({ seed: NaN }), 'invalid-option', 'seed', 'NaN');
      expectGameError(() => game.setup({ colours: 3 }), 'invalid-option', 'colours');
      expectGameError(() => game.setup(null), 'invalid-option', 'options');
      expect(game.setup({ seed: 1, colours: undefined })).toEqual(game.setup({ seed: 1 }));
    });
  });
}
