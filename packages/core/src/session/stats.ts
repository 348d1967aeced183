import type { Stats } from './state.js';

export const NO_STATS: Stats = { undos: 0, hints: 0, restarts: 0, elapsedMs: 0 };

/** The larger of each count. */
export function mostOf(a: Stats, b: Stats): Stats {
  const restores = Math.max(a.restores ?? 0, b.restores ?? 0);
  return {
    undos: Math.max(a.undos, b.undos),
    hints: Math.max(a.hints, b.hints),
    restarts: Math.max(a.restarts, b.restarts),
    elapsedMs: Math.max(a.elapsedMs, b.elapsedMs),
    ...(restores > 0 && { restores }),
  };
}

/** A time as minutes and seconds, such as `'2:05'`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
