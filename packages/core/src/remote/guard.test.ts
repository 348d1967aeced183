import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createFloodItSession } from '@games/core/flood-it';
import { createRoom } from '@games/core/remote';
import { joinRaw } from '../../test/network.js';

async function serve(settings = {}) {
  const session = createFloodItSession({ options: { size: 8, seed: 1, moveLimit: null } });
  await session.start();
  const room = createRoom(session, settings);
  const player = joinRaw(room, 0);
  const wasteMove = () => ({ type: 'play', move: session.state.view.cells[0] ? 0 : 1 });
  return { session, room, wasteMove, ...player };
}

it.each([
  ['', 'malformed'],
  ['null', 'malformed'],
  ['[]', 'malformed'],
  [new Uint8Array(4), 'malformed'],
  ['{"v":1}', 'malformed'],
  ['{"v":1,"type":"command","id":"a","at":1.5,"command":{"type":"play"}}', 'malformed'],
  ['{"v":1,"type":"command","id":"a","at":1,"command":null}', 'malformed'],
  ['{"v":2,"type":"hello"}', 'version'],
  [' '.repeat(4097), 'too-large'],
  ['雪'.repeat(1366), 'too-large'],
])('refuses bad message %#, and tells nobody else', async (text, reason) => {
  const { room, answerTo } = await serve();
  const watcher = joinRaw(room);
  expect(answerTo(text)).toMatchObject({ v: 1, type: 'refused', event: { reason } });
  expect(watcher.messages).toHaveLength(1);
});

it('answers any command at all, and throws for none', async () => {
  const { order, answerTo, messages } = await serve({ rate: 100_000 });
  const type = fc.constantFrom('play', 'sit', 'hint', 'undo', 'dismiss', 'say', '__proto__');
  const deep = JSON.parse('['.repeat(1900) + ']'.repeat(1900));
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant(deep));
  fc.assert(
    fc.property(type, fc.constantFrom('move', 'name', 'text'), junk, (type, field, value) => {
      const before = messages.length;
      answerTo(order({ type, [field]: value }));
      expect(messages).toHaveLength(before + 1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('applies a command once, and only to the position that it was sent against', async () => {
  const { session, order, answerTo, wasteMove } = await serve();
  const [first, late] = [order(wasteMove()), order({ type: 'play', move: 5 })];
  expect(answerTo(first).own.done).toBe('raw.0');
  expect(answerTo(first).receipt.id).toBe('raw.0');
  expect(answerTo(late).event.reason).toBe('stale');
  // The board is as it was, but the position is not.
  answerTo(order({ type: 'undo' }));
  expect(answerTo(first).event.reason).toBe('stale');
  expect(session.match.history).toEqual([]);
});

it('holds a seat to its rate, however often it comes back', async () => {
  let time = 0;
  const { session, room, order, answerTo, wasteMove } = await serve({ now: () => time });
  for (let count = 0; count < 100; count++) answerTo(order(wasteMove()));
  expect(session.match.history).toHaveLength(60);
  const again = joinRaw(room, 0);
  expect(again.answerTo(again.order(wasteMove())).event.reason).toBe('too-fast');
  time += 1000;
  const deals = Array.from({ length: 5 }, () => answerTo(order({ type: 'next' })).type);
  expect(deals).toEqual(['change', 'change', 'refused', 'refused', 'refused']);
});

it('goes on telling the others when one guest’s socket throws', async () => {
  const { room, order, answerTo, wasteMove } = await serve();
  room.join({
    send() {
      throw new Error('Closed');
    },
  });
  const watcher = joinRaw(room);
  answerTo(order(wasteMove()));
  expect(watcher.messages.at(-1).events[0].type).toBe('move');
});
