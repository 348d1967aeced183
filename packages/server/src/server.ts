import { GameError } from '@games/core/engine';
import * as v from 'valibot';
import { attach } from './attach.js';
import { PlayerId } from './caller.js';
import { check, count, DateText } from './check.js';
import { calendarOf, puzzleOf } from './contests/calendar.js';
import { findContest, type Contest } from './contests/contest.js';
import { createContest, deleteContest, deleteExpired, editContest } from './contests/owner.js';
import { removeName, removePlayer } from './contests/players.js';
import { listResults } from './contests/ranks.js';
import { contestRoutes } from './contests/routes.js';
import { storeScheduled } from './contests/scheduled.js';
import type { Context } from './context.js';
import { openDatabase } from './database/open.js';
import type { Db } from './database/tables.js';
import { gatherGames } from './games.js';
import { createApp } from './http.js';
import { createRateLimits } from './rate-limits.js';
import { createRegistry } from './rooms/registry.js';
import { roomRoutes } from './rooms/routes.js';
import { createSockets } from './rooms/sockets.js';
import { sharedSecret } from './secrets.js';
import { readSettings, type Settings } from './settings.js';
import type { ContestResult, GameServer, GameServerSettings } from './types.js';

const SWEEP_MS = 3_600_000;

const Query = v.strictObject({
  date: v.optional(DateText),
  limit: v.optional(count(0, 10_000), 100),
  offset: v.optional(count(0, 2 ** 31 - 1), 0),
});

async function results(
  context: Context,
  id: string,
  query: unknown = {},
): Promise<ContestResult[]> {
  const { date, limit, offset } = check('query', Query, query);
  const contest = await findContest(context, id);
  const { daily } = contest.definition;
  if (date && !daily) throw new GameError('invalid-option', `The contest "${id}" has no dates.`);
  const puzzle = daily ? (date ?? calendarOf(daily, contest.now).today) : puzzleOf(contest);
  return listResults(context.db, { contest: id, puzzle: puzzle ?? '' }, limit, offset);
}

async function findMade(context: Context, id: string): Promise<Contest> {
  const contest = await findContest(context, id);
  if (contest.owner !== null) return contest;
  throw new GameError('invalid-option', `The contest "${id}" is in the settings: change it there.`);
}

async function prepare(settings: Settings, db: Db): Promise<Context> {
  const [games, limit] = [gatherGames(settings.games), createRateLimits(settings.limits)];
  const context = { settings, db, games, limit, seatSecret: await sharedSecret(db, 'seats') };
  await storeScheduled(context);
  await deleteExpired(context);
  return context;
}

/** Opens the database, and serves contests and rooms from it. Rejects with `GameError` for a bad setting. */
export async function createGameServer(given: GameServerSettings = {}): Promise<GameServer> {
  const settings = readSettings(given);
  const database = await openDatabase(settings.database);
  const { db } = database;
  const context = await prepare(settings, db).catch(async (fault: unknown) => {
    await database.close();
    throw fault;
  });
  const rooms = createRegistry(context, database);
  const sockets = createSockets(context, rooms);
  const app = createApp(context, {
    contests: contestRoutes(context),
    rooms: roomRoutes(context, rooms),
  });
  const sweeper = setInterval(() => {
    deleteExpired(context).catch((fault) =>
      console.error('Expired contests could not be deleted.', fault),
    );
  }, SWEEP_MS).unref();
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    clearInterval(sweeper);
    await rooms.close();
    sockets.close();
    await database.close();
  }

  const forPlayer =
    (act: typeof removeName) =>
    async (id: string, player: string): Promise<void> =>
      act(db, (await findContest(context, id)).id, check('playerId', PlayerId, player));

  return {
    fetch: async (request) => app.fetch(request, {}),
    attach(server) {
      attach(server, settings.path, app, sockets.upgrade);
      rooms.start();
    },
    createContest: (contest) => createContest(context, contest, 'host'),
    results: (id, query) => results(context, id, query),
    editContest: async (id, changes) => editContest(context, await findMade(context, id), changes),
    deleteContest: async (id) => deleteContest(context, await findMade(context, id)),
    removeName: forPlayer(removeName),
    removePlayer: forPlayer(removePlayer),
    close: () => (closing ??= close()),
  };
}
