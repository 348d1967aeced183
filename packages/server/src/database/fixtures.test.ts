import { copyFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { connectContest, manageContest } from '@games/core/remote';
import kept from '../../test/fixtures/database.v1.json';
import { listen, makeDatabase } from '../../test/listening.js';

it('opens a league, a class, a race and a room that the first tables kept', async () => {
  const { address, folder } = await makeDatabase('SQLite');
  copyFileSync('packages/server/test/fixtures/database.v1.sqlite', `${folder}/games.db`);
  const { games, url, enter } = await listen({
    database: address,
    calendar: () => kept.now,
    contests: { word: { game: 'hangman', daily: true } },
    limits: { roomHours: 1e9 },
  });
  async function stateIn(id) {
    const session = connectContest(`${url}/contests/${id}`, { token: kept.token });
    onTestFinished(session.stop);
    await session.start();
    return session.state;
  }

  expect(await games.results('word')).toMatchObject([
    { rank: 1, name: 'Ana', won: true, score: 1, stats: { elapsedMs: 4000 } },
  ]);
  expect(await stateIn('word')).toMatchObject({ view: { secret: 'cat' }, daily: { streak: 1 } });
  expect(await stateIn(kept.homework.id)).toMatchObject({
    view: { misses: 1 },
    game: { place: 2, wins: 1 },
  });
  const { players } = await manageContest(
    `${url}/contests/${kept.homework.id}`,
    kept.homework.ownerKey,
  ).report();
  expect(players).toMatchObject([
    { name: 'Ana', progress: 0.5, game: { results: [{ won: true }] } },
  ]);
  expect(await stateIn(kept.race.id)).toMatchObject({
    view: { movesUsed: 1 },
    stats: { hints: 1 },
    contest: { round: 1, players: 2 },
  });
  expect((await enter(kept.room, kept.token)).state).toMatchObject({
    stats: { hints: 1 },
    room: { seat: 0 },
  });
});
