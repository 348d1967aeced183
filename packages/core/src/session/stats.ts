import { checkInteger } from '../engine/check.js';
import type { Stats } from './state.js';

export const NO_STATS: Stats = { undos: 0, hints: 0, restarts: 0, elapsedMs: 0 };

/** Stored days list their counts in this order, so it never changes. The last two are optional. */
export const COUNTS = ['undos', 'hints', 'restarts', 'elapsedMs', 'restores', 'takebacks'] as const;

/** Returns stats that were read from storage, or throws `GameError`. */
export function checkStats(stored: unknown): Stats {
  const counts = stored as Partial<Record<keyof Stats, unknown>>;
  const stats = { ...NO_STATS };
  for (const name of COUNTS) {
    const count = counts[name] ?? undefined;
    if (count !== undefined || name in NO_STATS)
      stats[name] = checkInteger(name, count, 0, Infinity);
  }
  return stats;
}

/** One press of Undo may take back several moves. */
export function countUndo(stats: Stats, isNewPress: boolean): Stats {
  const undos = stats.undos + 1;
  const takebacks = (stats.takebacks ?? stats.undos) + Number(isNewPress);
  return { ...stats, undos, ...(takebacks !== undos && { takebacks }) };
}

/** The larger of each count. */
export function mostOf(first: Stats, second: Stats): Stats {
  const most = { ...first };
  for (const name of COUNTS) {
    const count = second[name];
    if (count !== undefined) most[name] = Math.max(count, first[name] ?? 0);
  }
  return most;
}
