import type { AnyGame, EventOf, Labels, Match, MoveOf, ViewOf } from '@games/core/engine';
import type { HTMLAttributes } from 'react';

/** The aids and extras that a host can turn off. A game ignores those that it does not have. */
export interface Controls {
  /** Undo and redo. */
  undo?: boolean | undefined;
  /** The hint button. */
  hint?: boolean | undefined;
  /** The player's settings. Off by default with `seed`, `board` or `word`, and always with `match`. */
  settings?: boolean | undefined;
  /** The best solution, shown after the end. */
  solution?: boolean | undefined;
  /** The clock. */
  timer?: boolean | undefined;
  /** "Copy result". */
  share?: boolean | undefined;
}

/** How a game was played. */
export interface Stats {
  /** Moves taken back. */
  undos: number;
  /** Hints given. */
  hints: number;
  /** Times that the same game was begun again. */
  restarts: number;
  /** Time since the game began or was restarted, less any time that its tab was hidden. */
  elapsedMs: number;
}

/** The props that every game takes. Any other `div` attribute goes to the root. */
export interface GameProps<G extends AnyGame, Table> extends Omit<
  HTMLAttributes<HTMLDivElement>,
  'children' | 'dangerouslySetInnerHTML'
> {
  /** Called once for each move, never for a restored game's past. */
  onMove?:
    | ((turn: { move: MoveOf<G>; events: readonly EventOf<G>[]; view: ViewOf<G> }) => void)
    | undefined;
  /** Called once for each ending, never for a restored game's past. */
  onEnd?: ((ending: { view: ViewOf<G>; match: Match<G>; stats: Stats }) => void) | undefined;
  /** A match that the host owns and may drive, in place of the options. */
  match?: Match<G> | undefined;
  /** Keeps the game in `localStorage` under this key. Without one, storage is never touched. */
  storageKey?: string | undefined;
  /** Turns off any aid, as in `{ hint: false }`. */
  controls?: Controls | undefined;
  /** Replaces any entries of the game's wording table. */
  labels?: Labels<Table> | undefined;
  /** The language of `labels`, which picks their plural forms. */
  lang?: string | undefined;
  /** By default a game follows the host's `color-scheme`. */
  theme?: 'light' | 'dark' | 'system' | undefined;
  /** Takes the keyboard's focus once the game is dealt. */
  autoFocus?: boolean | undefined;
}
