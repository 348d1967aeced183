import * as v from 'valibot';
import { isRecord } from '../engine/check.js';
import type { ContestPlayer } from '../session/contest-state.js';
import type { SessionAllow } from '../session/types.js';
import { request, type ContestConnection } from './contest-http.js';

/** What an owner may change in a contest. */
export interface ContestEdit {
  /** The game's options. Only a list of words may be edited once the contest is made. */
  options?: object | undefined;
  /** What its players see it called, in up to 100 characters. */
  title?: string | undefined;
  /** When play ends: a `Date`, milliseconds since 1970, or text such as `'2027-01-04T09:00Z'`. */
  closes?: Date | number | string | undefined;
}

/** A contest to make. */
export interface NewContest extends ContestEdit {
  /** The name of the game on the server, such as `'flood-it'`. */
  game: string;
  /** Turns off any of undo, hint and restart. */
  allow?: SessionAllow | undefined;
  /** When the puzzle is first shown, written like `closes`. */
  opens?: Date | number | string | undefined;
  /** Makes it a race, which its owner begins for everyone at once. */
  start?: 'together' | undefined;
  /** Whether the players see each other's results. */
  standings?: boolean | undefined;
}

/** A contest that was made. */
export interface MadeContest {
  /** The end of its address. Anyone who has it may play. */
  readonly id: string;
  /** The owner's secret. The server keeps only its hash. */
  readonly ownerKey: string;
  /** When it will be deleted, in milliseconds since 1970. */
  readonly expires?: number | undefined;
}

/** One player, as the owner sees them. */
export interface ReportedPlayer<Run = unknown> extends ContestPlayer {
  /** Names them to `removeName` and `removePlayer`. */
  readonly id: string;
  /** When they were first shown the puzzle, in milliseconds since 1970. */
  readonly startedAt?: number | undefined;
  /** When they finished. */
  readonly finishedAt?: number | undefined;
  /** Their session's `state.game`, such as Hangman's results for each word. */
  readonly game?: Run | undefined;
}

/** All that the owner of a contest may see. */
export interface ContestReport<Run = unknown> {
  /** The name of the game on the server. */
  readonly game: string;
  /** What the owner called it. */
  readonly title?: string | undefined;
  /** The game's options, as last edited. */
  readonly options: Readonly<Record<string, unknown>>;
  /** When play ends, in milliseconds since 1970. */
  readonly closes?: number | undefined;
  /** When it will be deleted. */
  readonly expires?: number | undefined;
  /** The first 200 players: by rank, and then those who have not finished. */
  readonly players: readonly ReportedPlayer<Run>[];
}

/** What the owner of a contest can do. Each call rejects with a `ContestError`. */
export interface ContestOwner {
  /** Who has played, and how. `Run` is the type of the game's `state.game`. */
  report<Run = unknown>(): Promise<ContestReport<Run>>;
  /** Changes what is given. Results stay, and players go on where they were. */
  edit(changes: ContestEdit): Promise<void>;
  /** Takes a player's name off for good. Their result stays. */
  removeName(playerId: string): Promise<void>;
  /** Deletes a player and their result, so they could play again. */
  removePlayer(playerId: string): Promise<void>;
  /** Deletes the contest, with every name and result. */
  delete(): Promise<void>;
}

const Made = v.object({ id: v.string(), ownerKey: v.string(), expires: v.optional(v.number()) });
const Report = v.looseObject({
  game: v.string(),
  options: v.custom<Record<string, unknown>>(isRecord),
  players: v.array(v.looseObject({ id: v.string(), isFinished: v.boolean() })),
});

/** Makes a class or a race with no account, at an address such as `'/contests/'`. Rejects with a `ContestError`. */
export function createContest(
  url: string,
  contest: NewContest,
  connection: ContestConnection = {},
): Promise<MadeContest> {
  return request(url, { ...connection, method: 'POST', body: contest }, Made);
}

/** The owner's calls on the contest at an address such as `'/contests/ID'`. */
export function manageContest(
  url: string,
  ownerKey: string,
  connection: ContestConnection = {},
): ContestOwner {
  const owner = { ...connection, ownerKey };
  const playerAt = (id: string): string => `${url}/players/${encodeURIComponent(id)}`;
  async function remove(address: string): Promise<void> {
    await request(address, { ...owner, method: 'DELETE' }, v.object({}));
  }
  return {
    report: () => request(`${url}/report`, { ...owner, method: 'GET' }, Report),
    async edit(changes) {
      await request(url, { ...owner, method: 'PATCH', body: changes }, v.object({}));
    },
    removeName: (id) => remove(`${playerAt(id)}/name`),
    removePlayer: (id) => remove(playerAt(id)),
    delete: () => remove(url),
  };
}
