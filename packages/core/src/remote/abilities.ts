import type { SessionAction, SessionState } from '../session/state.js';

/** A state's `can` or `offers`, by a test of each action. */
export function tabulate(test: (action: SessionAction) => boolean): SessionState['can'] {
  return {
    play: test('play'),
    hint: test('hint'),
    undo: test('undo'),
    redo: test('redo'),
    restart: test('restart'),
    next: test('next'),
    // A guest who chose the options could ask for a huge board, or one that they had seen.
    deal: false,
    back: false,
  };
}
