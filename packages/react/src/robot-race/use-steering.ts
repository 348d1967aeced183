import type { RobotFacing } from '@games/core/robot-race';
import { useState, type DOMAttributes } from 'react';
import { isPlayersTurn, type Race } from './race.js';
import type { Autoplay } from './use-autoplay.js';

export interface Steering {
  /** The facing that the player points at, or else the one hinted. */
  aimed: RobotFacing | undefined;
  hinted: RobotFacing | undefined;
  steer: (facing: RobotFacing) => void;
  /** Points at the best facing, and returns it. */
  hint: () => RobotFacing | undefined;
  /** Makes an element preview a facing, and take it on a click. */
  handlers: (facing: RobotFacing) => DOMAttributes<Element>;
}

/** A player's choice of facing. What was pointed at or hinted is forgotten with each move. */
export function useSteering({ last, session }: Race, autoplay: Autoplay): Steering {
  type Mark = { last: object; facing: RobotFacing } | undefined;
  const [pointer, setPointer] = useState<Mark>();
  const [advice, setAdvice] = useState<Mark>();
  const read = (mark: Mark): RobotFacing | undefined =>
    mark?.last === last ? mark.facing : undefined;
  const hinted = read(advice);

  function steer(facing: RobotFacing): void {
    if (session.play(facing).ok) autoplay.run(true);
  }

  function hint(): RobotFacing | undefined {
    const match = session.current();
    if (!isPlayersTurn(match.view)) return undefined;
    const facing = match.hint() as RobotFacing;
    if (!hinted) session.countHint();
    setAdvice({ last: session.state().last, facing });
    return facing;
  }

  function handlers(facing: RobotFacing): DOMAttributes<Element> {
    const point = (): void => {
      setPointer({ last, facing });
    };
    const leave = (): void => {
      setPointer(undefined);
    };
    return {
      onPointerMove: read(pointer) === facing ? undefined : point,
      onPointerLeave: leave,
      onFocus: point,
      onBlur: leave,
      onClick() {
        steer(facing);
      },
    };
  }

  return { aimed: read(pointer) ?? hinted, hinted, steer, hint, handlers };
}
