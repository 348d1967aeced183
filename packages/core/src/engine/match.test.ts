import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { describeContract, expectGameError } from '../../test/game-contract.js';
import { tallied, tally } from '../../test/tally.js';

const movesOf = (match) => match.history.map(({ move }) => move);

function listen(match) {
  const heard = [];
  match.subscribe(({ type }) => heard.push(`${type} ${match.view.total}`));
  return heard;
}

describeContract(tally, fc.record({ goal: fc.integer({ min: 1, max: 200 }) }));

describe('playing', () => {
  it('answers with the events, and keeps them in the history', () => {
    const match = tallied([2]);
    expect(match.play(3)).toEqual({ ok: true, events: [{ type: 'added', total: 5 }] });
    expect(match.history).toEqual([
      { move: 2, events: [{ type: 'added', total: 2 }] },
      { move: 3, events: [{ type: 'added', total: 5 }] },
    ]);
  });

  it('keeps one view and one history until something changes', () => {
    const match = tallied([1]);
    const { view, history } = match;
    expect(match.play(9)).toEqual({ ok: false, reason: 'bad-amount' });
    expect([match.moves(), match.hint(), match.redo()]).toEqual([[1, 2, 3], 3, false]);
    match.save();
    expect(match.view).toBe(view);
    expect(match.history).toBe(history);
    match.play(1);
    expect([view.total, history.length]).toEqual([1, 1]);
    expect([match.view.total, match.history.length]).toEqual([2, 2]);
  });

  it('cannot be changed through its set-up, its history, a move or a result', () => {
    const match = tallied([]);
    const move = { add: 2 };
    match.play(move).events.pop();
    move.add = 3;
    expect(() => (match.setup.goal = 1)).toThrow(TypeError);
    expect(() => match.history.pop()).toThrow(TypeError);
    expect(() => (match.history[0].move.add = 1)).toThrow(TypeError);
    expect(match.history).toEqual([{ move: { add: 2 }, events: [{ type: 'added', total: 2 }] }]);
  });

  it('has functions that need no this', () => {
    const { play, undo, redo, save, load, restart, moves, hint, toJSON } = tallied([]);
    play(hint());
    undo();
    redo();
    const text = save();
    restart();
    load(text);
    expect([toJSON().view.total, moves()]).toEqual([3, [1, 2, 3]]);
  });

  it('stringifies to its view, with no secret', () => {
    expect(JSON.stringify(tallied([2]))).toBe(
      '{"game":"tally","view":{"status":"playing","total":2}}',
    );
  });
});

describe('undo, redo and restart', () => {
  it('have nothing to do at the start', () => {
    const match = tallied([]);
    expect([match.canUndo, match.canRedo, match.undo(), match.redo()]).not.toContain(true);
  });

  it('take back an ending', () => {
    const match = tallied([3], 3);
    expect(match.undo()).toBe(true);
    expect(match.view.status).toBe('playing');
    expect(match.redo()).toBe(true);
    expect(match.view.status).toBe('won');
  });

  it.each([
    ['a refused move', true, (match) => match.play(9)],
    ['a new move', false, (match) => match.play(1)],
    ['a restart', false, (match) => match.restart()],
    ['a load', false, (match) => match.load(match.save())],
  ])('after %s, redo is %s', (_, possible, act) => {
    const match = tallied([1, 2]);
    match.undo();
    act(match);
    expect([match.canRedo, match.redo()]).toEqual([possible, possible]);
  });

  it('restart an unseeded match with the same set-up', () => {
    const match = createMatch(tally);
    const { setup } = match;
    match.play(1);
    match.restart();
    expect([match.setup, match.history, match.view.total]).toEqual([setup, [], 0]);
  });

  it('agree with a plain list of moves, over long runs in both directions', () => {
    const run = fc.tuple(fc.constantFrom(1, 2, 3, 'undo', 'undo', 'redo'), fc.nat(70));
    const property = fc.property(fc.array(run), (runs) => {
      const match = tallied([], 1e9);
      const done = [];
      let undone = [];
      for (const action of runs.flatMap(([what, times]) => Array(times).fill(what))) {
        if (typeof action === 'number') {
          match.play(action);
          done.push(action);
          undone = [];
        } else {
          const [from, to] = action === 'undo' ? [done, undone] : [undone, done];
          expect(match[action]()).toBe(from.length > 0);
          to.push(...from.splice(-1));
        }
        expect(match.view.total).toBe(done.reduce((sum, move) => sum + move, 0));
      }
      expect(movesOf(match)).toEqual(done);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('leave the earlier entries of the history as the same objects', () => {
    const match = tallied([1, 2, 3]);
    const [first] = match.history;
    match.undo();
    expect(match.history[0]).toBe(first);
  });

  it('do no more work late in a match than early', () => {
    const game = { ...tally, play: vi.fn(tally.play) };
    const match = createMatch(game, { goal: 1e9 });
    for (let i = 0; i < 1000; i++) match.play(1);
    expect(game.play).toHaveBeenCalledTimes(1000);
    match.undo();
    expect(game.play.mock.calls.length - 1000).toBeLessThan(50);
  });
});

describe('subscribe', () => {
  it('tells of each change, once it shows in the view, and of nothing else', () => {
    const match = tallied([]);
    const heard = listen(match);
    match.undo();
    match.play(2);
    match.play(9);
    match.undo();
    match.redo();
    match.redo();
    match.restart();
    match.load(tallied([3]).save());
    expect(heard).toEqual(['play 2', 'undo 0', 'redo 2', 'restart 0', 'load 3']);
  });

  it('ends two subscriptions of one function separately', () => {
    const match = tallied([]);
    const listener = vi.fn();
    const stop = match.subscribe(listener);
    match.subscribe(listener);
    stop();
    stop();
    match.play(1);
    expect(listener.mock.calls).toEqual([[{ type: 'play' }]]);
  });

  it('skips a listener that is added or removed during the change', () => {
    const match = tallied([]);
    const listener = vi.fn();
    match.subscribe(() => {
      stop();
      match.subscribe(listener);
    });
    const stop = match.subscribe(listener);
    match.play(1);
    expect(listener).not.toHaveBeenCalled();
  });

  it('tells every listener although one throws, then throws its fault', () => {
    const match = tallied([]);
    match.subscribe(() => {
      throw new Error('broken listener');
    });
    const heard = listen(match);
    expect(() => match.play(1)).toThrow('broken listener');
    expect(heard).toEqual(['play 1']);
  });

  it('lets a listener answer a move with another', () => {
    const match = tallied([]);
    match.subscribe(() => match.history.length === 1 && match.play(3));
    expect(match.play(1)).toEqual({ ok: true, events: [{ type: 'added', total: 1 }] });
    expect(movesOf(match)).toEqual([1, 3]);
  });
});

describe('load', () => {
  it('replaces the set-up and the moves in place', () => {
    const match = tallied([1]);
    match.load(tallied([3, 2], 50).save());
    expect([match.setup.goal, match.view.total, movesOf(match)]).toEqual([50, 5, [3, 2]]);
    match.undo();
    expect(match.view.total).toBe(3);
  });

  it('changes nothing when the save is bad, even in its last move', () => {
    const match = tallied([1, 2]);
    match.undo();
    const { view, history, setup } = match;
    const heard = listen(match);
    const bad = tallied([3, 3], 50).save().replace('[3,3]', '[3,9]');
    expectGameError(() => match.load(bad), 'invalid-save');
    expect(match.view).toBe(view);
    expect(match.history).toBe(history);
    expect(match.setup).toBe(setup);
    expect([heard, match.canRedo]).toEqual([[], true]);
  });
});

describe('at 100,000 moves', () => {
  const full = (goal) => tallied(Array(100_000).fill(1), goal);

  it('refuses more, while undo, redo, saves and restart still work', () => {
    const match = full(1e9);
    const tooLong = { ok: false, reason: 'too-long' };
    expect([match.play(1), match.moves(), match.hint()]).toEqual([tooLong, [], undefined]);
    expect(match.view.total).toBe(100_000);
    expect(loadMatch(tally, match.save()).play(1)).toEqual(tooLong);
    expect([match.undo(), match.redo(), match.undo(), match.play(3).ok]).not.toContain(false);
    expect(match.view.total).toBe(100_002);
    match.restart();
    expect(match.play(1).ok).toBe(true);
  });

  it('says game-over if the last move ended the game', () => {
    expect(full(100_000).play(1)).toEqual({ ok: false, reason: 'game-over' });
  });
});
