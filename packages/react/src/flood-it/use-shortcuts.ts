import { useKeys } from '../kit/root/context.js';
import { commandOfR } from '../kit/shortcuts.js';
import type { FloodItRoot } from './context.js';
import { COLOR_KEYS } from './words.js';

/** Takes the game's keys from anywhere in its root. */
export function useShortcuts(root: FloodItRoot): void {
  const { session, state, controls, hasMarks } = root;
  const again = commandOfR(root);

  useKeys((pressed) => {
    const key = pressed.toLowerCase();
    const color = COLOR_KEYS.slice(0, state.view.colors).indexOf(key);
    if (color >= 0) session.send({ type: 'play', move: color });
    else if (key === 'r' && again) session.send({ type: again });
    else if (key === 'm') root.setMarks(!hasMarks);
    else if (key === 'h' && controls.hint) session.send({ type: 'hint' });
    else if (key === 'z' && controls.undo) session.send({ type: 'undo' });
    else if (key === 'y' && controls.undo) session.send({ type: 'redo' });
    else return false;
    return true;
  });
}
