import type { RoomGuest } from '../room-types.js';
import type { CloseReason, GuestSocket } from './socket.js';

/** The settings that a hosted room's session must be made with, besides any of your own. */
export interface HostedSessionSettings {
  /** The room's secret seed. */
  options: { seed: string };
  /** The game so far. */
  record: string | undefined;
  /** A clock that has run on while the room was shut. */
  now: () => number;
}

/** How to host a room. */
export interface HostSettings {
  /** Makes a local session of a game, or returns nothing for a game that it does not know. */
  createSession: (
    game: string,
    settings: HostedSessionSettings,
  ) => { start: () => Promise<void> } | undefined;
  /** Gets the whole record after each change, before any guest is told. If it throws, the room closes. */
  keep?: ((record: string) => void) | undefined;
  /** How many moves a second a seat may send. The default is 20. */
  rate?: number | undefined;
}

/** What the server knows of a connection. */
export interface ConnectionSettings {
  /** Stands for this person, in place of the token in their `hello`. */
  token?: string | undefined;
  /** The name that they sit with, in place of one that they type. */
  name?: string | undefined;
  /** This person's allowance across rooms. `false` refuses the message as `too-fast`. */
  spend?: ((cost: number) => boolean) | undefined;
  /** Called as the guest is let in, with the token that `resume` would need. */
  onJoin?: ((token: string | undefined) => void) | undefined;
}

/** A room that seats its own guests, by their tokens. */
export interface HostedRoom {
  /** When it last changed, in milliseconds since 1970. */
  readonly keptAt: number;
  /** Whether nobody is connected. */
  readonly isEmpty: boolean;
  /** Adds a socket. Its guest is let in, and sent the state, at their first `hello`. */
  readonly connect: (socket: GuestSocket, settings?: ConnectionSettings) => RoomGuest;
  /** Lets in all at once the guests whose sockets stayed open while the room was out of memory. */
  readonly resume: (
    guests: readonly { socket: GuestSocket; token: string | undefined }[],
  ) => RoomGuest[];
  /** What an idle guest asks until the next change, and the answer, for a platform to give by itself. */
  readonly heartbeat: () => [request: string, response: string];
  /** All that is kept of the room. It holds the tokens and the secrets. */
  readonly record: () => string;
  /** Closes every socket. Without a reason, the guests dial again. */
  readonly close: (reason?: CloseReason) => void;
}
