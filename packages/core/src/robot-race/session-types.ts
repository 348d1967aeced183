import type { HistoryEntry } from '../engine/match-types.js';
import type { LocalSession } from '../session/types.js';
import type { robotRace } from './game.js';
import type { RobotRaceSetup } from './types.js';

/** What Robot Race's parts need besides the view. */
export interface RobotRaceRun {
  /** The last 200 turns. Each `id` counts the turns before it. */
  readonly log: readonly (HistoryEntry<typeof robotRace> & { readonly id: number })[];
  /** The two robots as they started. */
  readonly lineUp: RobotRaceSetup['robots'];
  /** For each robot, whether it has only its default name, which a view may translate. */
  readonly unnamed: readonly [boolean, boolean];
  /** Whether nobody has chosen the robots yet, so that a view opens on its form. */
  readonly isSettingUp: boolean;
  /** Whether a player's rival should now be sent a `step`, at the pace that the view likes. */
  readonly isRivalDue: boolean;
}

/** Takes turns that no player drives: `step` one, and `skip` all up to a decision or the end. */
export interface RobotRaceCommand {
  /** The kind of command. */
  readonly type: 'step' | 'skip';
}

/** A run of Robot Race. An `undo` goes back to a player's last decision. */
export type RobotRaceSession = LocalSession<typeof robotRace, RobotRaceRun, RobotRaceCommand>;
