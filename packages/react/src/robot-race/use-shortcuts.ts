import type { RobotFacing } from '@games/core/robot-race';
import { useKeys } from '../kit/root/context.js';
import { commandOfR } from '../kit/shortcuts.js';
import type { RaceRoot } from './context.js';
import { isPlayerRacing } from './race.js';
import { steer } from './steering.js';

// Page Up is the diagonal of a number pad.
const KEYS: Partial<Record<string, RobotFacing>> = {
  arrowup: 'up',
  arrowright: 'right',
  d: 'diagonal',
  pageup: 'diagonal',
};

/** Takes the race's keys from anywhere in its root. */
export function useShortcuts(root: RaceRoot): void {
  const { session, state, controls } = root;
  const again = commandOfR(root);

  useKeys((pressed, { target }) => {
    // In the log, the arrows scroll.
    if (state.game.isSettingUp || (target as Element).closest('[role=log]')) return false;
    const key = pressed.toLowerCase();
    const facing = KEYS[key];
    if (facing && isPlayerRacing(state.view)) steer(root, facing);
    else if (key === 'r' && again) session.send({ type: again });
    else if (key === 'h' && state.offers.hint && controls.hint) session.send({ type: 'hint' });
    else if (key === 'z' && state.offers.undo && controls.undo) session.send({ type: 'undo' });
    else return false;
    return true;
  });
}
