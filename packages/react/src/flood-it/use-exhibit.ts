import { createMatch, type Match } from '@games/core/engine';
import { floodIt, type FloodItSetup, type FloodItView } from '@games/core/flood-it';
import { useBeforePaint } from '../kit/use-before-paint.js';
import { useFloodIt } from './context.js';

/** A match of its own after these moves, so that the player's is never touched. */
export function matchAfter(setup: FloodItSetup, moves: readonly number[]): Match<typeof floodIt> {
  const match = createMatch({ ...floodIt, setup: () => setup });
  for (const move of moves) match.play(move);
  return match;
}

/** Shows a position on the board, and the catch of one colour, while the component is mounted. */
export function useExhibit(view: FloodItView | undefined, hinted?: number): void {
  const { setExhibit } = useFloodIt();
  useBeforePaint(() => {
    setExhibit(view && { view, hinted });
    return () => {
      setExhibit();
    };
  }, [view, hinted, setExhibit]);
}
