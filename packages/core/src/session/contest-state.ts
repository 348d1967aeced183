import type { Stats } from './state.js';

/** One line of a contest's standings. */
export interface ContestPlayer {
  /** Absent if they gave none, or the owner removed it. */
  readonly name?: string | undefined;
  /** Whether this is the player who is looking. */
  readonly isYou?: boolean | undefined;
  /** Whether their result is in. */
  readonly isFinished: boolean;
  /** Their place, from 1. Equal results share one. */
  readonly rank?: number | undefined;
  /** Whether they won. */
  readonly won?: boolean | undefined;
  /** The game's one figure. */
  readonly score?: number | undefined;
  /** Their aids, and the server's time. */
  readonly stats?: Stats | undefined;
  /** How far they have come, from 0 to 1. */
  readonly progress?: number | undefined;
  /** In a race, whether their page is open. */
  readonly isPresent?: boolean | undefined;
  /** In a race, whether they have asked for a rematch. */
  readonly isReady?: boolean | undefined;
}

/** A contest, as one of its players sees it. */
export interface ContestState {
  /** While it is `'waiting'` for its start or for a name, the state has no `view`. */
  readonly phase: 'waiting' | 'open' | 'closed';
  /** How many have opened this puzzle, or joined this race. */
  readonly players: number;
  /** How many of them have a place. */
  readonly finished: number;
  /** The first ten; in a race, everyone. Empty if the standings are private. */
  readonly leaders: readonly ContestPlayer[];
  /** The player's own place, once they have finished. */
  readonly rank?: number | undefined;
  /** The share of the other finishers who did worse, from 0 to 1. It comes with `rank`. */
  readonly beats?: number | undefined;
  /** The name of the game on the server, such as `'hangman'`. */
  readonly game?: string | undefined;
  /** What its owner called it. */
  readonly title?: string | undefined;
  /** The player's own name. */
  readonly name?: string | undefined;
  /** Whether the player must send a `name` before they can play. */
  readonly needsName?: boolean | undefined;
  /** Whether a `name` command would be accepted. */
  readonly canRename?: boolean | undefined;
  /** Whether the session has the owner's key. */
  readonly isOwner?: boolean | undefined;
  /** Whether everyone starts together. */
  readonly isRace?: boolean | undefined;
  /** Whether only the owner sees the standings. */
  readonly isPrivate?: boolean | undefined;
  /** In a race that has begun, which round this is, from 1. */
  readonly round?: number | undefined;
  /** Whether the player's own result is in. */
  readonly isFinished?: boolean | undefined;
  /** Whether this game counts for the standings. One of a past day does not. */
  readonly isRanked?: boolean | undefined;
  /** When the wait ends, in milliseconds since 1970 on this device's clock. */
  readonly startsAt?: number | undefined;
  /** Why the session has stopped asking the server. */
  readonly error?: 'no-contest' | 'full' | 'sign-in' | 'origin' | 'version' | undefined;
}
