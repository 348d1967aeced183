import * as v from 'valibot';
import { readProxies } from './address.js';
import { callback, check, count, Fields, Slug } from './check.js';
import { Scheduled } from './contests/definition.js';
import { readOrigin } from './origin.js';
import type { GameServerSettings, HostedGame } from './types.js';

const MOST = 1_000_000_000;

const Game = v.custom<HostedGame>(
  (game) => typeof game === 'function' || (v.is(Fields, game) && typeof game.play === 'function'),
  "Expected a game's rules, or a function that makes its session",
);

const Settings = v.strictObject({
  path: v.pipe(
    v.optional(v.string(), '/'),
    v.regex(/^\/[\w./~-]*$/, 'Expected a path such as "/api/games"'),
    v.transform((path) => path.replace(/\/+$/, '')),
  ),
  database: v.optional(v.string(), 'file:games.db'),
  identify: v.optional(callback<NonNullable<GameServerSettings['identify']>>()),
  games: v.optional(v.record(Slug, Game), {}),
  contests: v.optional(v.record(Slug, Scheduled), {}),
  publicContests: v.optional(v.boolean(), false),
  origins: v.optional(
    v.array(
      v.pipe(
        v.string(),
        v.transform((site) => readOrigin('origins', site)),
      ),
    ),
    [],
  ),
  trustProxy: v.pipe(
    v.optional(v.union([v.string(), v.array(v.string())]), []),
    v.transform((proxies) => readProxies([proxies].flat())),
  ),
  limits: v.optional(
    v.strictObject({
      movesPerSecond: v.optional(count(1, 1_000_000), 20),
      rooms: v.optional(count(1, MOST), 2000),
      roomHours: v.optional(v.pipe(v.number(), v.gtValue(0)), 24),
      roomsPerMinute: v.optional(count(1, MOST), 10),
      publicContests: v.optional(count(1, MOST), 10_000),
    }),
    {},
  ),
  importRooms: v.optional(v.string()),
  calendar: v.optional(callback<() => number>(), () => () => Date.now()),
});

/** The host's settings, with their defaults. */
export type Settings = v.InferOutput<typeof Settings>;

export const readSettings = (given: unknown): Settings => check('settings', Settings, given);
