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

const OPEN_TO_GUESTS = ['play', 'hint', 'undo', 'redo', 'restart', 'next'] as const;
const tables: SessionState['can'][] = [];

/** The same, but equal tables are one object. There are only 64, so every room shares them. */
export function tabulateShared(test: (action: SessionAction) => boolean): SessionState['can'] {
  let key = 0;
  for (const action of OPEN_TO_GUESTS) key = key * 2 + (test(action) ? 1 : 0);
  return (tables[key] ??= tabulate(test));
}
