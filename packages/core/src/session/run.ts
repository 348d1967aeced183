import type { AnyGame, MoveOf, OptionsOf } from '../engine/game.js';
import type { Stats } from './state.js';
import { countUndo, mostOf, NO_STATS } from './stats.js';

/** What a session knows of the game in play, besides its match. It is plain JSON. */
export interface Run<G extends AnyGame = AnyGame, Memo = unknown> {
  /** The options in play, with the seed and the player's settings. */
  readonly options: OptionsOf<G>;
  readonly stats: Stats;
  /** What this game's session keeps from match to match, such as a streak or a transcript. */
  readonly memo: Memo;
  readonly hinted?: MoveOf<G> | undefined;
  /** The `at` of the day's result, while the match stands at the ending that gave it. */
  readonly resultAt?: number | undefined;
  /** The game that `back` brings back. */
  readonly replaced?: SavedRun<G, Memo> | undefined;
  /** Whether that is an earlier try at this same game, so that aids count against both. */
  readonly isRetry?: boolean | undefined;
}

export interface SavedRun<G extends AnyGame = AnyGame, Memo = unknown> extends Run<G, Memo> {
  readonly save: string;
}

/** Something that happened. `left` is the game that it replaced, if that was in mid-play. */
export type Step<G extends AnyGame, Memo> =
  | { type: 'hint'; move: MoveOf<G> }
  | { type: 'move' | 'redo'; isEnding: boolean }
  | { type: 'undo'; isNewPress: boolean }
  /** The host moved its match while the session was not listening. */
  | { type: 'missed' }
  | {
      type: 'start' | 'load' | 'restart' | 'restore';
      wasOver: boolean;
      left: SavedRun<G, Memo> | undefined;
    };

function count<G extends AnyGame, Memo>(stats: Stats, step: Step<G, Memo>): Stats {
  switch (step.type) {
    case 'hint':
      return { ...stats, hints: stats.hints + 1 };
    case 'undo':
      return countUndo(stats, step.isNewPress);
    case 'restore':
      return { ...stats, restores: (stats.restores ?? 0) + 1 };
    case 'restart':
      // Aids stay on the record of a game restarted midway, but not of one played again.
      return { ...(step.wasOver ? NO_STATS : stats), restarts: stats.restarts + 1, elapsedMs: 0 };
    case 'start':
    case 'load':
      return NO_STATS;
    default:
      return stats;
  }
}

/** The run after a step. Every count that a player or a host reads is decided here. */
export function advance<G extends AnyGame, Memo>(
  run: Run<G, Memo>,
  step: Step<G, Memo>,
): Run<G, Memo> {
  const stats = count(run.stats, step);
  const hinted = step.type === 'hint' ? step.move : undefined;
  const { options, memo, replaced, isRetry } = run;
  // A spread of a spread gets a new shape in V8, which slows a server of many sessions.
  const next = {
    options,
    stats,
    memo,
    hinted,
    resultAt: undefined,
    replaced,
    isRetry,
  } satisfies Record<keyof Run, unknown>;

  if ('left' in step) {
    const isSameGame = step.type === 'restart' || step.type === 'restore';
    if (step.left) return { ...next, replaced: step.left, isRetry: isSameGame };
    // A second press of the same key must not lose the game that the first one replaced.
    return { ...next, isRetry: isSameGame && run.isRetry };
  }
  if ('isEnding' in step && step.isEnding) return { ...next, replaced: undefined };
  if (!run.replaced || !run.isRetry) return next;
  return { ...next, replaced: { ...run.replaced, stats: mostOf(run.replaced.stats, stats) } };
}
