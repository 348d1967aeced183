import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createBurst } from './burst.js';

it.each([
  [1, 0],
  [64, 64],
  [150, 128],
])('runs %i tasks in order, %i of them before the turn ends', async (length, early) => {
  const inBurst = createBurst();
  const all = Array.from({ length }, (_, index) => index);
  const done = [];
  for (const index of all) inBurst(() => done.push(index));
  expect(done).toHaveLength(early);
  await nextTurn();
  expect(done).toEqual(all);
});
