import type { AnyGame, Formatter, MoveOf, OptionsOf, ViewOf } from '@games/core/engine';
import type { GameResult, SessionState } from '@games/core/session';
import type { ComponentType } from 'react';

/** What the kit hands to your board. */
export interface BoardProps<G extends AnyGame, Table> {
  /** What the player may see. */
  view: ViewOf<G>;
  /** Makes a move. If the rules refuse it, the status shows the label named by their reason. */
  play: (move: MoveOf<G>) => void;
  /** Gives the text of a label, in the host's translation if there is one. */
  t: Formatter<Table>;
  /** The move to mark, after the player asks for a hint. */
  hinted: MoveOf<G> | undefined;
  /** The rest of the session's state, such as `stats` and `last`. */
  state: SessionState<G>;
}

/** All that the kit needs to make a component of your game. */
export interface GameDefinition<G extends AnyGame, Table> {
  /** The rules. */
  game: G;
  /** The game's words. `title` and `rules` are needed; `won`, `lost` and `over` head the result. */
  labels: Table;
  /** The options that the component takes as props, besides `seed`. */
  optionNames?: readonly (keyof OptionsOf<G> & string)[];
  /** Draws the position and takes the moves. Its markup keeps your own styles. */
  Board: ComponentType<BoardProps<G, Table>>;
  /** One line on how things stand, which screen readers announce after each move. */
  status?: (view: ViewOf<G>, t: Formatter<Table>) => string;
  /** The few figures for the title row and the shared result. */
  figures?: (
    view: ViewOf<G>,
    t: Formatter<Table>,
  ) => (readonly [name: string, value: string | number])[];
  /** How an ended game counts. By default it is won if `status` is `'won'`, with no score. */
  result?: (view: ViewOf<G>) => GameResult;
}
