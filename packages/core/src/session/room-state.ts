import type { SeatResult } from '../engine/seats.js';

/** A room, as one of its guests sees it. Each list has an entry for each seat. */
export interface RoomState {
  /** This guest's seat in this game, or `null` for a spectator. In Robot Race it is a robot's index. */
  readonly seat: number | null;
  /** Each player's name: `''` if they gave none, and `null` if nobody holds the seat. */
  readonly names: readonly (string | null)[];
  /** Whether each seat's player is connected. */
  readonly present: readonly boolean[];
  /** How many spectators there are. */
  readonly watchers: number;
  /** The seat that must act now, or `null` once the game has ended. */
  readonly turn: number | null;
  /** Each seat's result, once all are certain. That may be before the end. */
  readonly results?: readonly SeatResult[];
  /** The seats that have asked for the next game, and wait for the others. */
  readonly ready: readonly number[];
  /** The seat that sets the puzzle, as in Hangman for two. */
  readonly setter?: number;
  /** Whether the setter has yet to send it. Until then `view` is of no game in play. */
  readonly isSetting?: boolean;
  /** Whether this spectator may `sit`. */
  readonly canSit?: boolean;
  /** Whether this player made the room, and so may `free` the seat of one who is away. */
  readonly isHost?: boolean;
  /** A code that moves this seat, once, to the device that sends it with `sit`. */
  readonly pass?: string;
  /** Why the guest has stopped trying to connect, such as `'no-room'` or `'version'`. */
  readonly closed?: string;
}
