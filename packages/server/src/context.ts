import type { Db } from './database/tables.js';
import type { Games } from './games.js';
import type { RateLimits } from './rate-limits.js';
import type { Settings } from './settings.js';

/** What every part of one server works with. */
export interface Context {
  readonly settings: Settings;
  readonly db: Db;
  readonly games: Games;
  readonly limit: RateLimits;
  /** Makes the token of a host's user in a room, which nobody can then work out from their id. */
  readonly seatSecret: string;
}
