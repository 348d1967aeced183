import type { LocalSession } from '../session/types.js';
import type { floodIt } from './game.js';
import type { FloodItDifficulty } from './setup.js';

/** What Flood-It's parts need besides the view. */
export interface FloodItRun {
  /** The board as it was dealt, for `parseBoard`. */
  readonly boardId: string;
  /** The difficulty in play. */
  readonly difficulty: FloodItDifficulty;
  /** Whether the player wants a mark on each colour. Absent until they choose. */
  readonly marks?: boolean;
}

/** Keeps the player's choice of marks. */
export interface FloodItMarks {
  /** The kind of command. */
  readonly type: 'marks';
  /** Whether to show them. */
  readonly marks: boolean;
}

/** A run of Flood-It. */
export type FloodItSession = LocalSession<typeof floodIt, FloodItRun, FloodItMarks>;
