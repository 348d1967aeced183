/** How a contest compares the players of a game. Winning comes first, whatever the score. */
export interface Scoring<View> {
  /** An ended game's one figure, such as its points or its moves. */
  score?(view: View): number | undefined;
  /** Whether more is better. By default, less is. */
  readonly isHigherBetter?: boolean;
  /** How far a player has come, from 0 to 1. Their rivals in a race see it. */
  progress?(view: View): number;
}
