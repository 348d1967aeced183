import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { tally } from '../../test/tally.js';
import { mergeRecords } from './merge.js';
import { recordOf } from './model.js';
import { prune } from './prune.js';
import { readRecord, writeRecord } from './record-text.js';
import { startsWith } from './record.js';
import { checkSettings } from './settings.js';
import { createModel, step } from './step.js';

afterEach(() => vi.restoreAllMocks());

const rules = {
  game: tally,
  commands: {
    mark(turn, { pick }) {
      turn.addResult(`${pick % 3}`, pick);
      turn.note({ [pick % 2]: pick });
      turn.prefer({ volume: pick });
      turn.remember(pick);
    },
  },
  present: () => null,
};
const TYPES = [
  'play',
  'play',
  'play',
  'play',
  'hint',
  'undo',
  'redo',
  'restart',
  'next',
  'back',
  'mark',
  'pause',
  'resume',
  'day',
  'hear',
];
const turns = fc.array(
  fc.record({ who: fc.nat(2), type: fc.constantFrom(...TYPES), pick: fc.nat(9), wait: fc.nat(2) }),
  { minLength: 10, maxLength: 40 },
);

function freeze(value) {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** Three devices that play, and now and then hear of each other. It gives every step that they took. */
function playOut(isDaily, played) {
  const settings = checkSettings(rules, { options: { seed: 1 }, daily: isDaily });
  const at = { now: 0, calendar: 1000, today: '2025-01-02' };
  const models = ['a', 'b', 'c'].map((device) => {
    const started = step(createModel(rules, settings, { device, seed: device, at }), {
      type: 'start',
    });
    return step(started.model, { type: 'synced', outcome: 'done' }).model;
  });
  return played.map(({ who, type, pick, wait }) => {
    const before = freeze(models[who]);
    const command = { type, pick, move: 1 + (pick % 3), date: `2025-01-0${1 + (pick % 2)}` };
    const input =
      type === 'hear'
        ? { type: 'record', record: recordOf(models[pick % 3]) }
        : { type: 'command', command };
    const moment = { ...at, now: before.at.now + wait, calendar: before.at.calendar + wait };
    const taken = step(before, freeze(input), moment);
    models[who] = taken.model;
    return taken;
  });
}

const threeRecords = fc
  .tuple(fc.boolean(), turns, fc.array(fc.nat(), { minLength: 3, maxLength: 3 }))
  .map(([isDaily, played, picks]) => {
    const steps = playOut(isDaily, played);
    return picks.map((pick) => recordOf(steps[pick % steps.length].model));
  });
const forAnyThree = (check) =>
  fc.assert(
    fc.property(threeRecords, (records) => check(...records)),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 150) },
  );

describe('mergeRecords', () => {
  it('ignores order, grouping and repetition', () => {
    forAnyThree((a, b, c) => {
      const all = mergeRecords(mergeRecords(a, b), c);
      expect(mergeRecords(b, a)).toEqual(mergeRecords(a, b));
      expect(mergeRecords(a, mergeRecords(b, c))).toEqual(all);
      expect([all, a, b, c].reduce(mergeRecords, all)).toEqual(all);
    });
  });

  it('drops no day, result or aid, and no line but by an undo', () => {
    forAnyThree((a, b) => {
      const merged = mergeRecords(a, b);
      expect(Object.keys(merged.days)).toEqual(expect.arrayContaining(Object.keys(a.days)));
      for (const [name, { results }] of Object.entries(a.series)) {
        const keys = merged.series[name].results.map(({ key }) => key);
        expect(keys).toEqual(expect.arrayContaining(results.map(({ key }) => key)));
      }
      for (const { deal, moves, cursor, stats } of a.games) {
        const holdsIt = (game) =>
          game.deal === deal &&
          game.stats.hints >= stats.hints &&
          (startsWith(game.moves, moves.slice(0, cursor)) || game.stats.undos > 0);
        expect(merged.games.some(holdsIt)).toBe(true);
      }
    });
  });

  it('gives a record that is the same once pruned, written, read and merged again', () => {
    forAnyThree((a, b) => {
      const kept = prune(mergeRecords(a, b));
      const read = readRecord(rules, writeRecord(rules, kept));
      expect(prune(mergeRecords(read, kept))).toEqual(kept);
    });
  });
});

it('steps with no clock, chance, store or listener, and changes no model that it is given', () => {
  const runs = fc.sample(fc.tuple(fc.boolean(), turns), { seed: 2, numRuns: 50 });
  const spies = [vi.spyOn(Date, 'now'), vi.spyOn(performance, 'now'), vi.spyOn(Math, 'random')];
  const pairs = runs.map((run) => [playOut(...run), playOut(...run)]);
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 0]);
  const told = (steps) =>
    steps.map(({ model, events, effects }) => JSON.stringify([recordOf(model), events, effects]));
  for (const [first, second] of pairs) expect(told(first)).toEqual(told(second));
});
