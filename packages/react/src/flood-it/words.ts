import type { Formatter } from '@games/core/engine';
import type { floodItLabels, FloodItView } from '@games/core/flood-it';

export type Words = Formatter<typeof floodItLabels>;

/** The key of each colour. */
export const COLOR_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

/** Rounded down, so only a flooded board reads 100. */
export function describeFlooded({ held, cells }: FloodItView, t: Words): string {
  return t('flooded', { percent: Math.floor((held * 100) / cells.length) });
}
