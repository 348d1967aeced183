import type { Formatter } from '@games/core/engine';
import type { floodItLabels, FloodItView } from '@games/core/flood-it';

export type Words = Formatter<typeof floodItLabels>;

export function colorName(color: number | undefined, t: Words): string {
  return t(`color${color}` as 'color0');
}

/** Rounded down, so only a flooded board reads 100. */
export function describeFlooded({ held, cells }: FloodItView, t: Words): string {
  return t('flooded', { percent: Math.floor((held * 100) / cells.length) });
}

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
