import { setImmediate as settle } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { createBacklog } from './backlog.js';

/** A backlog on a disk whose writes end when the test says. */
function setUp() {
  const writes = [];
  const told = [];
  const onFault = vi.fn();
  const backlog = createBacklog(
    (_, text) => new Promise((resolve, reject) => writes.push({ text, resolve, reject })),
    onFault,
  );
  function change(id, text) {
    backlog.add(id, text);
    backlog.after(id, (isKept) => told.push(`${text} ${isKept ? 'kept' : 'lost'}`));
  }
  return { backlog, writes, told, onFault, change };
}

it('writes together the changes that come during a write, and tells of each once it is kept', async () => {
  const { backlog, writes, told, change } = setUp();
  for (const text of ['one', 'two', 'three']) change('a', text);
  expect([told, backlog.read('a')]).toEqual([[], 'three']);
  writes[0].resolve();
  await settle();
  expect(told).toEqual(['one kept']);
  writes[1].resolve();
  await settle();
  expect(told).toEqual(['one kept', 'two kept', 'three kept']);
  expect(writes.map(({ text }) => text)).toEqual(['one', 'three']);
  expect(backlog.read('a')).toBeUndefined();
});

it('gives up what was built on a failed write, and nothing of another room', async () => {
  const { backlog, writes, told, onFault, change } = setUp();
  change('a', 'one');
  change('a', 'two');
  change('b', 'other');
  writes[0].reject('full');
  writes[1].resolve();
  await settle();
  expect(told).toEqual(['one lost', 'two lost', 'other kept']);
  expect([onFault.mock.calls, backlog.read('a')]).toEqual([[['a', 'full']], undefined]);
});
