import { useEffect, useState } from 'react';
import { isPlayersTurn, turnOf, type Run } from './race.js';

// At normal speed. A hop takes as long as `--gm-hop` in the stylesheet.
const HOP_MS = 180;
const REST_MS = 560;

export interface Autoplay {
  /** Whether the next turn will be taken by itself. */
  isRunning: boolean;
  /** How many times faster than normal. */
  speed: number;
  /** Runs or pauses the race from where it now stands. */
  run: (isOn: boolean) => void;
  changeSpeed: () => void;
}

/** Paces the turns of the robots that no player drives. It waits while the board is covered. */
export function useAutoplay(session: Run, state: Run['state'], isCovered: boolean): Autoplay {
  const { view, last, can, game, room } = state;
  const [speed, setSpeed] = useState(1);
  const [wish, setWish] = useState<{ last: object; isOn?: boolean | undefined }>({ last });
  const canRun = can.play && !room && !isPlayersTurn(view);
  // A wish lasts until a player must decide, or until the race is rewound or replaced.
  if (wish.last !== last) {
    setWish({ last, isOn: canRun && last.type === 'move' ? wish.isOn : undefined });
  }
  const isRunning = canRun && (wish.isOn ?? game.isRivalDue);

  useEffect(() => {
    if (!isRunning || isCovered) return;
    const hops = last.type === 'move' ? turnOf(last).steps : 0;
    const timer = setInterval(
      () => {
        if (!document.hidden) session.send({ type: 'step' });
      },
      (REST_MS + hops * HOP_MS) / speed,
    );
    return () => {
      clearInterval(timer);
    };
  }, [isRunning, isCovered, last, session, speed]);

  return {
    isRunning,
    speed,
    run(isOn) {
      const now = session.state;
      setWish({ last: now.last, isOn: isPlayersTurn(now.view) ? undefined : isOn });
    },
    changeSpeed() {
      setSpeed(speed < 4 ? speed * 2 : 1);
    },
  };
}
