import type { AnyGame, OptionsOf, ViewOf } from '../engine/game.js';
import type { SeatResult } from '../engine/seats.js';

/** How to run a room. A game that declares its `seats` needs none of these. */
export interface RoomSettings<G extends AnyGame = AnyGame> {
  /** How many seats there are, from 1 to 8. With 1, Hangman is played from the host's list. */
  seats?: number | undefined;
  /** The seat to move, in place of the game's own `seats.turn`. */
  turn?: ((view: ViewOf<G>) => number) | undefined;
  /** Options for each next game, over those in play and a secure seed. */
  next?: (() => OptionsOf<G>) | undefined;
  /** How many moves a second a seat may send, in bursts of three seconds' worth. The default is 20. */
  rate?: number | undefined;
  /** Milliseconds on the clock that measures the rate. By default, a monotonic one. */
  now?: (() => number) | undefined;
  /** An earlier `room.record()`, for a session that has resumed the same run. */
  record?: string | undefined;
  /**
   * Called after each change and before any guest hears of it: the moment to write the room out.
   * If it throws, the room closes with the change untold, and the error reaches the caller.
   */
  keep?: (() => void) | undefined;
}

/** Someone who comes to a room. */
export interface RoomArrival {
  /** Their seat in the first game, which names them in every later one too. With none, they watch. */
  seat?: number | undefined;
  /** What the others see them called: 1 to 24 characters. */
  name?: string | undefined;
  /** Sends text to them. */
  send: (text: string) => void;
}

/** One connection to a room. */
export interface RoomGuest {
  /** Takes a message from the guest. Anything but a good one is refused, to that guest alone. */
  readonly receive: (text: unknown) => void;
  /** Ends the connection. The seat stays, for the guest to come back to. */
  readonly leave: () => void;
}

/** A session, served to other machines. */
export interface Room {
  /** How many seats it has. */
  readonly seats: number;
  /** Adds a guest, and sends them the state. Throws `GameError` for a bad seat or name. */
  readonly join: (arrival: RoomArrival) => RoomGuest;
  /** Each player's result, by the `seat` that they join with, once all are certain. */
  readonly results: () => readonly SeatResult[] | undefined;
  /** What the room knows that its session does not, to keep beside the session's record. */
  readonly record: () => string;
  /** Stops hearing the session and the guests. */
  readonly close: () => void;
}
