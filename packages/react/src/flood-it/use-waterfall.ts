import type { FloodItView } from '@games/core/flood-it';
import { useState } from 'react';
import { prefersStillness } from '../kit/motion.js';
import { useFloodIt } from './context.js';

interface Shown {
  view: FloodItView;
  isExhibit: boolean;
  before?: FloodItView | undefined;
}

/**
 * The view that a waterfall is washing away, if one is running, and the function that completes it.
 * Only a single move is acted out: anything else shows at once.
 */
export function useWaterfall(): [FloodItView | undefined, () => void] {
  const { state, exhibit } = useFloodIt();
  const { view } = exhibit ?? state;
  const isExhibit = !!exhibit;
  const [shown, setShown] = useState<Shown>({ view, isExhibit });

  if (shown.view !== view) {
    // Going to an exhibit, or coming back from one, is no move.
    const isByMove = isExhibit === shown.isExhibit && (isExhibit || 'move' in state.last);
    const flows = isByMove && view.movesUsed === shown.view.movesUsed + 1 && !prefersStillness();
    setShown({ view, isExhibit, before: flows ? shown.view : undefined });
  }

  function complete(): void {
    setShown((now) => ({ ...now, before: undefined }));
  }

  return [shown.before, complete];
}
