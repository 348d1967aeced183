/** A room, as one of its guests sees it. */
export interface RoomState {
  /** This guest's seat, or `null` for a spectator. In Robot Race it is a robot's index. */
  readonly seat: number | null;
  /** For each seat, whether its player is connected. */
  readonly present: readonly boolean[];
  /** How many spectators there are. */
  readonly watchers: number;
  /** The seat that must act now, or `null` once the game has ended. */
  readonly turn: number | null;
  /** The seats that have asked for the next game, and wait for the others. */
  readonly ready: readonly number[];
  /** In Hangman for two, the seat that sets the word. The other seat guesses it. */
  readonly setter?: number;
  /** Whether the setter has yet to send a word. Until then `view` is of no game in play. */
  readonly isSetting?: boolean;
  /** Why the guest has stopped trying to connect, such as `'no-room'` or `'version'`. */
  readonly closed?: string;
}
