import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAMES } from './games.js';
import { host, readRoom } from './hosted.js';

const saveIn = ({ session }) => JSON.parse(JSON.parse(session.text).save);

it.each(Object.keys(GAMES))('opens a room of %s that version 1 kept', async (game) => {
  const text = readFileSync(`apps/rooms/test/fixtures/${game}.v1.json`, 'utf8');
  const before = JSON.parse(text);
  const kept = readRoom(text, Infinity);
  const hosted = await host(kept, { games: GAMES, write: () => undefined });
  hosted.close();
  expect(saveIn(before).moves).not.toEqual([]);
  // The session wrote itself again, so it read the record as its own.
  expect(kept.session.at).not.toBe(before.session.at);
  expect([saveIn(kept), kept.tokens]).toEqual([saveIn(before), before.tokens]);
});
