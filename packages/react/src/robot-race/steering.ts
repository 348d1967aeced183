import type { RobotFacing } from '@games/core/robot-race';
import type { DOMAttributes } from 'react';
import type { RaceRoot } from './context.js';
import { canSteer } from './race.js';

/** Steers and rolls, if the turn is this player's. */
export function steer({ session, state }: RaceRoot, facing: RobotFacing): void {
  if (canSteer(state)) session.send({ type: 'play', move: facing });
}

/** The facing that the player points at, or else the one hinted. */
export function aimOf({ state, pointed }: RaceRoot): RobotFacing | undefined {
  return pointed ?? (state.hinted === 'roll' ? undefined : state.hinted);
}

/** Makes an element preview a facing, and take it on a click. */
export function steersTo(facing: RobotFacing, root: RaceRoot): DOMAttributes<Element> {
  const point = (): void => {
    root.setPointed(facing);
  };
  const leave = (): void => {
    root.setPointed();
  };
  return {
    onPointerMove: root.pointed === facing ? undefined : point,
    onPointerLeave: leave,
    onFocus: point,
    onBlur: leave,
    onClick() {
      steer(root, facing);
    },
  };
}
