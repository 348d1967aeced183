import type { Server } from 'node:http';
import type { AnyGame } from '@games/core/engine';
import type { ContestEdit, MadeContest, NewContest } from '@games/core/remote';
import type { SessionSettings, Stats } from '@games/core/session';

/** One of the host's own users. */
export interface Identity {
  /** The same on every device. Other players never see it. */
  id: string | number;
  /** Shown in the standings, cut to 24 characters. Without it, the player may choose one. */
  name?: string | null | undefined;
}

/** Settings that fit a session of any game. */
export type HostedSettings = Omit<SessionSettings<AnyGame>, 'match' | 'daily' | 'result'>;

/** A game's rules, or a function that makes a session of it from the settings that it is given. */
export type HostedGame = AnyGame | ((settings: HostedSettings) => object);

/** A contest's rules. */
export type ContestDefinition = NewContest;

/** A contest that the host names in its settings, which may have a new puzzle each day. */
export interface ScheduledContest extends Omit<ContestDefinition, 'start'> {
  /** A puzzle a day, with an archive and streaks. */
  daily?:
    | boolean
    | {
        /** Whose midnight. The default is `'UTC'`. */
        timeZone?: string | undefined;
        /** The first day of the archive. By default it reaches back a year. */
        from?: string | undefined;
        /** False for a day off. */
        hasPuzzle?: ((date: string) => boolean) | undefined;
        /** A day's options, laid over `options`. It is asked when the day is first opened. */
        puzzle?:
          | ((date: string, context: { signal: AbortSignal }) => object | PromiseLike<object>)
          | undefined;
      }
    | undefined;
}

/** How much the server takes on. */
export interface Limits {
  /** Moves a second for each player, averaged over ten seconds. The default is 20. */
  movesPerSecond?: number | undefined;
  /** How many rooms there may be. The default is 2,000. */
  rooms?: number | undefined;
  /** How long a room outlives its last move. The default is 24. */
  roomHours?: number | undefined;
  /** How many rooms, classes and races one person may make in a minute. The default is 10. */
  roomsPerMinute?: number | undefined;
  /** How many classes and races of visitors' there may be. The default is 10,000. */
  publicContests?: number | undefined;
}

/** How to run a server. */
export interface GameServerSettings {
  /** Where `contests/` and `rooms/` are served. The default is `'/'`. */
  path?: string | undefined;
  /** `'file:games.db'`, the default, or another SQLite file; `'postgres://…'`; or `':memory:'`. */
  database?: string | undefined;
  /** Says which of the host's users sent a request. Without one, players are anonymous. */
  identify?:
    | ((request: Request) => Identity | null | undefined | PromiseLike<Identity | null | undefined>)
    | undefined;
  /** Games besides the four, by the name that contests and rooms call them. */
  games?: Readonly<Record<string, HostedGame>> | undefined;
  /** The host's own contests, by the name that ends their address. */
  contests?: Readonly<Record<string, ScheduledContest>> | undefined;
  /** Lets any visitor make a class or a race. It is off by default. */
  publicContests?: boolean | undefined;
  /** Other sites whose pages may connect, such as `'https://example.com'`. */
  origins?: readonly string[] | undefined;
  /** The proxies whose `X-Forwarded-For` is believed: addresses, ranges such as `'10.0.0.0/8'`, `'loopback'` or `'private'`. */
  trustProxy?: string | readonly string[] | undefined;
  /** Changes any of the limits. */
  limits?: Limits | undefined;
  /** A folder of rooms kept one to a file, which are moved into the database. */
  importRooms?: string | undefined;
  /** Milliseconds since 1970, for a contest's dates and times. By default, `Date.now`. */
  calendar?: (() => number) | undefined;
}

/** Which of a contest's results to read. */
export interface ResultsQuery {
  /** The day of a daily contest. The default is today. */
  date?: string | undefined;
  /** How many, up to 10,000. The default is 100. */
  limit?: number | undefined;
  /** How many to pass over. */
  offset?: number | undefined;
}

/** One player's result. */
export interface ContestResult {
  /** Their place, from 1. Equal results share one. */
  readonly rank: number;
  /** The id from `identify`, as text, or an anonymous player's. */
  readonly id: string;
  /** Absent if they gave none, or it was removed. */
  readonly name?: string | undefined;
  /** Whether they won. */
  readonly won: boolean;
  /** The game's one figure. */
  readonly score?: number | undefined;
  /** Their aids, and the time from when they were first shown the puzzle. */
  readonly stats: Stats;
}

/** Contests and rooms, for any host. */
export interface GameServer {
  /** Answers a request under the server's `path`. It serves contests, but has no sockets for rooms. */
  readonly fetch: (request: Request) => Promise<Response>;
  /** Serves contests and rooms on a Node server, ahead of its own listeners. */
  readonly attach: (server: Server) => void;
  /** Makes a contest, which lasts until it is deleted. Throws `GameError` for a bad one. */
  readonly createContest: (contest: ContestDefinition) => Promise<MadeContest>;
  /** A contest's results, best first. */
  readonly results: (contest: string, query?: ResultsQuery) => Promise<ContestResult[]>;
  /** Changes a contest from `createContest`. Results stay. */
  readonly editContest: (contest: string, changes: ContestEdit) => Promise<void>;
  /** Deletes a contest from `createContest`, with every name and result. */
  readonly deleteContest: (contest: string) => Promise<void>;
  /** Takes a player's name off a contest for good. Their results stay. */
  readonly removeName: (contest: string, playerId: string) => Promise<void>;
  /** Deletes a player from a contest, with their results. */
  readonly removePlayer: (contest: string, playerId: string) => Promise<void>;
  /** Closes the rooms and the database, once every write is done. */
  readonly close: () => Promise<void>;
}
