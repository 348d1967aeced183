import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch, diff as makePatch, reuse } from './patch.js';

const sent = (value) => value && JSON.parse(JSON.stringify(value));
const diff = (before, after) => sent(makePatch(before, after));

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, -2.5, 1e21, '', 'a', '"\n', true, false),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.dictionary(
      fc.constantFrom('id', 'a', '', '"\\', 'b\n', 'constructor', '__proto__'),
      tie('value'),
    ),
  ),
}));

it('turns any JSON value into any other', () => {
  fc.assert(
    fc.property(value, value, (first, second) => {
      const [before, after] = [sent(first), sent(second)];
      const patched = applyPatch(before, diff(before, after));
      expect(diff(patched, after)).toBeUndefined();
      expect(sent(patched)).toEqual(after);
      expect(sent(reuse(before, after))).toEqual(after);
      expect(reuse(patched, after)).toBe(patched);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it.each([NaN, Infinity, () => 1])('writes %s as null, as JSON does', (odd) => {
  expect(diff({ score: 1 }, { score: odd })).toEqual({ score: [null] });
});

it('sends a capped log as its additions, and keeps the other entries the same objects', () => {
  const log = (from) => Array.from({ length: 200 }, (_, at) => ({ id: from + at, text: 'Onward' }));
  const before = { log: log(7), other: {} };
  const patch = diff(before, { log: log(8), other: {} });
  expect(patch).toEqual({ log: [1, 200, { 199: [{ id: 207, text: 'Onward' }] }] });
  for (const after of [applyPatch(before, patch), reuse(before, { log: log(8), other: {} })]) {
    expect(after.log[0]).toBe(before.log[1]);
    expect(after.other).toBe(before.other);
  }
});
