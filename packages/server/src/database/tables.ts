import type { Generated, Kysely } from 'kysely';

// Times are milliseconds since 1970, and flags are 0 or 1, so both databases read them alike.

export interface ContestRow {
  id: string;
  /** JSON. For a contest in the host's settings, only its game and options. */
  definition: string;
  seed: string;
  /** The hash of the owner's key. A contest in the host's settings has none. */
  owner: string | null;
  /** Rises with each edit of the options. */
  revision: number;
  /** A race's round, which is 0 until it has begun, and when that round starts. */
  round: number;
  starts_at: number | null;
  /** Only a visitor's contest expires. */
  expires_at: number | null;
}

export interface PlayerRow {
  contest: string;
  id: string;
  name: string | null;
  is_name_removed: number;
  joined_at: number;
  /** In a race: when their page last asked for news, and the round after which they want another. */
  seen_at: number;
  ready_after: number;
}

/** A puzzle as it was fixed when first opened. `puzzle` is a date, a race's round, or else empty. */
export interface SetupRow {
  contest: string;
  puzzle: string;
  revision: number;
  /** JSON, with the seed. */
  options: string;
  /** A session's record before any move, which every player starts from. */
  record: string;
}

/** Counted as they change, so that no request counts 100,000 rows to show a total. */
interface TotalsRow {
  contest: string;
  puzzle: string;
  players: number;
  finished: number;
}

/** One player's go at one puzzle. */
export interface EntryRow {
  contest: string;
  player: string;
  puzzle: string;
  /** The revision of the options that `record` was written under. */
  revision: number;
  record: string;
  /** Rises with each write, and a write names the one that it follows. */
  position: number;
  /** The `id` of the last accepted command. */
  receipt: string | null;
  progress: number;
  started_at: number;
  saved_at: number;
  finished_at: number | null;
  /** JSON: `{ won, score, stats }`. */
  result: string | null;
  /** The order of the standings, least first. They are null unless the result has a place. */
  lost: number | null;
  aids: number | null;
  cost: number | null;
  ms: number | null;
}

interface RoomRow {
  id: string;
  record: string;
  kept_at: number;
}

/** The names have a prefix, since a Postgres database may be the host's own. */
export interface Tables {
  games_contests: ContestRow;
  games_players: PlayerRow;
  games_setups: SetupRow;
  games_totals: Omit<TotalsRow, 'finished'> & { finished: Generated<number> };
  games_entries: EntryRow;
  games_rooms: RoomRow;
  games_secrets: { name: string; secret: string };
}

export type Db = Kysely<Tables>;

export interface Database {
  readonly db: Db;
  /** False in memory, where a room need not be written at all. */
  readonly isDurable: boolean;
  /** Whether this process now has the rooms. It keeps them until it ends, or `onLost` is called. */
  lockRooms(onLost: () => void): Promise<boolean>;
  close(): Promise<void>;
}
