import { useKeys } from '../kit/root/context.js';
import type { FloodItRoot } from './context.js';
import { COLOR_KEYS } from './words.js';

/** Whether `r` deals the next board, rather than begin this one again. */
export const hasNext = ({ state, controls }: FloodItRoot): boolean =>
  state.offers.next && controls.next;

/** Takes the game's keys from anywhere in its root. */
export function useShortcuts(root: FloodItRoot): void {
  const { session, state, controls, hasMarks } = root;

  useKeys((pressed) => {
    const key = pressed.toLowerCase();
    const color = COLOR_KEYS.slice(0, state.view.colors).indexOf(key);
    if (color >= 0) session.send({ type: 'play', move: color });
    else if (key === 'r' && hasNext(root)) session.send({ type: 'next' });
    else if (key === 'r' && controls.restart) session.send({ type: 'restart' });
    else if (key === 'm') root.setMarks(!hasMarks);
    else if (key === 'h' && controls.hint) session.send({ type: 'hint' });
    else if (key === 'z' && controls.undo) session.send({ type: 'undo' });
    else if (key === 'y' && controls.undo) session.send({ type: 'redo' });
    else return false;
    return true;
  });
}
