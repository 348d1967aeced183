/** How a game came out for one seat. In a draw, no seat has won. */
export interface SeatResult {
  /** Whether this seat won. */
  readonly won: boolean;
  /** The seat's one figure, such as its points. */
  readonly score?: number | undefined;
}

/** A seat that sets each game's puzzle for the others. */
export interface Setter<Options> {
  /** Which seat it is. */
  readonly seat: number;
  /** The `type` of the command that it sends. */
  readonly command: string;
  /** The options to deal for that command, which may hold anything. */
  options(command: Readonly<Record<string, unknown>>): Options;
  /** Laid over the session's `state.game`, where that would give the puzzle away. */
  readonly mask?: object;
}

/** How a game is played in a room. Seats count from 0, and the players move on by one after each game. */
export interface Seats<Options, Setup, State, Move, View> {
  /** How many seats there are, from 1 to 8. The default is 1. */
  readonly count?: number;
  /** The seat to move, in a game that has not ended. More than one seat needs this. */
  turn?(view: View): number;
  /** A seat's result as soon as it is certain, which may be before the end. Until then, `undefined`. */
  result?(view: View, seat: number): SeatResult | undefined;
  /** What one seat may see, or a spectator for `null`. A move is then told only to the seat that made it. */
  view?(state: State, seat: number | null): View;
  /** The session's own commands that a player may send, besides those of every game. */
  readonly commands?: readonly string[];
  /** The move that the room makes for a seat that no person plays. For any other, `undefined`. */
  autoMove?(view: View, seat: number): Move | undefined;
  /** The seat that sets the puzzle, if one does. */
  readonly setter?: Setter<Options>;
  /** Laid over the options of each game that the room deals, to clear what the last one disclosed. */
  readonly fresh?: Options;
  /** Whether a player could work out this set-up's dice, so that the room must deal it again. */
  isGuessable?(setup: Setup): boolean;
}
