import type { FloodItView } from '@games/core/flood-it';
import { useState } from 'react';
import { prefersStillness } from '../kit/motion.js';

/**
 * The view that a waterfall is washing away, if one is running, and the function that completes it.
 * Only a single move is acted out: anything else shows at once.
 */
export function useWaterfall(
  view: FloodItView,
  isByMove: boolean,
): [FloodItView | undefined, () => void] {
  const [shown, setShown] = useState<{ view: FloodItView; before?: FloodItView }>({ view });
  if (shown.view !== view) {
    const flows = isByMove && view.movesUsed === shown.view.movesUsed + 1 && !prefersStillness();
    setShown(flows ? { view, before: shown.view } : { view });
  }

  function complete(): void {
    setShown((now) => ({ view: now.view }));
  }

  return [shown.before, complete];
}
